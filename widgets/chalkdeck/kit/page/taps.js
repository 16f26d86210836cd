// Which moment a tap belongs to.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

/**
 * The kernel answers faster than a finger taps twice, so the second half of a double tap would land
 * on a screen that nobody has seen yet. It is given the moment of the first half instead.
 */
export function watchTaps(contains, signal) {
  let shown = null;
  let first = null;
  let borrowed = null;
  let lastPress = null;
  let lifted = null;

  function isSecondHalf(event, time) {
    if (!first || !event.detail) return false; // a click from the keyboard has no detail
    // An iPad calls a finger a mouse, but only a finger has just been lifted.
    const touched = lifted && time - lifted.timeStamp < DOUBLE_TAP_MS;
    if (event.pointerType === "mouse" && !touched) return event.detail === 2;
    const near = Math.hypot(event.clientX - first.x, event.clientY - first.y) < DOUBLE_TAP_PX;
    return near && time - first.time < DOUBLE_TAP_MS;
  }

  function onClick(event) {
    if (!contains(event.target)) return;
    // Beside a resting finger, the click is made while the touch ends, however late that is handled.
    const time = (lifted?.eventPhase ? lifted : event).timeStamp;
    borrowed = isSecondHalf(event, time) ? { event, moment: first.moment } : null;
    first = borrowed ? null : { x: event.clientX, y: event.clientY, time, moment: shown };
  }

  // A held key, or one pressed twice, must not press whatever has just taken the focus.
  // Picking a card costs nothing, so a quick player may.
  function onKey(event) {
    const pressing = ["Enter", " "].includes(event.key) && contains(event.target);
    const hasty = lastPress && event.timeStamp - lastPress.time < DOUBLE_TAP_MS && lastPress.moment !== shown;
    lastPress = pressing ? { time: event.timeStamp, moment: shown } : null;
    if (!pressing || !(event.repeat || (hasty && event.target.matches("[data-action]")))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  document.addEventListener("touchend", (event) => (lifted = event), { capture: true, signal });
  document.addEventListener("click", onClick, { capture: true, signal });
  document.addEventListener("keydown", onKey, { capture: true, signal });
  return {
    // An event has a phase only while it is being handled.
    moment: () => (borrowed?.event.eventPhase ? borrowed.moment : shown),
    /** Returns whether the moment is a new one. */
    advance: (moment) => shown !== (shown = moment),
  };
}
