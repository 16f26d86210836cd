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

  function isSecondHalf(event) {
    if (!first || !event.detail) return false; // a click from the keyboard has no detail
    if (event.pointerType === "mouse") return event.detail === 2;
    const near = Math.hypot(event.clientX - first.x, event.clientY - first.y) < DOUBLE_TAP_PX;
    return near && event.timeStamp - first.time < DOUBLE_TAP_MS;
  }

  function onClick(event) {
    if (!contains(event.target)) return;
    borrowed = isSecondHalf(event) ? { event, moment: first.moment } : null;
    first = borrowed ? null : { x: event.clientX, y: event.clientY, time: event.timeStamp, moment: shown };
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

  document.addEventListener("click", onClick, { capture: true, signal });
  document.addEventListener("keydown", onKey, { capture: true, signal });
  return {
    // An event has a phase only while it is being handled.
    moment: () => (borrowed?.event.eventPhase ? borrowed.moment : shown),
    /** Returns whether the moment is a new one. */
    advance: (moment) => shown !== (shown = moment),
  };
}
