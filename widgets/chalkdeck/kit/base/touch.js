// @ts-check
// A browser makes no click of a tap while another finger, or a palm, is on the screen. This does.
// It goes by touch events: pointer events stop once a resting hand has shifted enough to scroll.

const LONGEST_TAP_MS = 700;
const WIDEST_FINGER_PX = 90;
export const TAP_SLIP_PX = 15;

/**
 * The server's pages include this file through Jinja, so it has no doubled braces.
 * @typedef {object} Finger
 * @property {Touch} start
 * @property {number} time
 * @property {boolean} crowded Whether another has been down at the same time.
 * @property {boolean} spoilt Whether it can no longer be a tap.
 */

/** @param {string} within A selector for the parts of the document that are ours. */
export function tapBesideRestingFingers(within) {
  // Each kind of widget brings a copy of this script.
  if ("cdTouch" in document.documentElement.dataset) return;
  document.documentElement.dataset.cdTouch = "";
  /** @type {Map<number, Finger>} */
  const fingers = new Map();

  /** @param {TouchEvent} event */
  function land({ touches, changedTouches, timeStamp }) {
    const down = [...touches].map((each) => each.identifier);
    for (const id of fingers.keys()) if (!down.includes(id)) fingers.delete(id);
    for (const start of changedTouches) {
      // Two fingers that land together on one control are one tap.
      const twin = [...fingers.values()].some(
        (other) => controlAt(other.start) === controlAt(start) && timeStamp - other.time < LONGEST_TAP_MS,
      );
      const spoilt = twin || 2 * Math.max(start.radiusX, start.radiusY) > WIDEST_FINGER_PX;
      fingers.set(start.identifier, { start, time: timeStamp, crowded: false, spoilt });
    }
    if (touches.length > 1) for (const finger of fingers.values()) finger.crowded = true;
  }

  /** @param {TouchEvent} event */
  function follow(event) {
    for (const { identifier, screenX, screenY } of event.changedTouches) {
      const finger = fingers.get(identifier);
      if (!finger) continue;
      finger.spoilt ||= Math.hypot(screenX - finger.start.screenX, screenY - finger.start.screenY) > TAP_SLIP_PX;
      if (event.type !== "touchend") continue;
      fingers.delete(identifier);
      const tapped = finger.crowded && !finger.spoilt && event.timeStamp - finger.time < LONGEST_TAP_MS;
      if (!tapped || !controlAt(finger.start).closest(within)) continue;
      if (event.cancelable) event.preventDefault(); // or a browser that does click would make it two
      clickAt(finger.start);
    }
  }

  addEventListener("touchstart", land, { capture: true, passive: true });
  addEventListener("touchmove", follow, { capture: true, passive: true });
  addEventListener("touchend", follow);
}

/** @param {Touch} touch */
function controlAt(touch) {
  const target = /** @type {Element} */ (touch.target);
  return target.closest("button, a, input, textarea, select, summary") ?? target;
}

/** @param {Touch} touch */
function clickAt(touch) {
  const control = controlAt(touch);
  if (control.matches(":disabled")) return;
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  if (control instanceof HTMLSelectElement) control.showPicker?.();
  const { clientX, clientY } = touch;
  const like = { bubbles: true, cancelable: true, composed: true, detail: 1, pointerType: "touch", clientX, clientY };
  touch.target.dispatchEvent(new PointerEvent("click", like));
}
