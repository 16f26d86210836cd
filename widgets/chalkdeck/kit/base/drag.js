// @ts-check
// Dragging by mouse or by any number of fingers, whatever else rests on the screen.
import { TAP_SLIP_PX } from "./touch.js";

/**
 * For a `mousedown` or a `touchstart`. A press that goes nowhere is left to be a click.
 * @param {MouseEvent | TouchEvent} press
 * @param {() => HTMLElement} lift Shows what is carried. It is moved with `translate`, and then removed.
 * @param {(onto: Element | null) => void} drop
 */
export function drag(press, lift, drop) {
  if (press instanceof MouseEvent && press.button) return;
  const from = press instanceof MouseEvent ? press : [...press.changedTouches].find((it) => it.target === press.target);
  if (!from) return;
  const { clientX: fromX, clientY: fromY } = from;
  const finger = "identifier" in from ? from.identifier : null;
  const over = new AbortController();
  /** @type {HTMLElement | undefined} */
  let carried;

  /** @param {Event} event */
  function follow(event) {
    const touches = /** @type {TouchEvent} */ (event).changedTouches;
    const at = event instanceof MouseEvent ? event : [...touches].find((it) => it.identifier === finger);
    if (!at) return;
    // Asked at the end too: while another finger scrolls, a browser leaves moves out.
    if (Math.hypot(at.clientX - fromX, at.clientY - fromY) > TAP_SLIP_PX) carried ??= lift();
    if (event.type.endsWith("move")) {
      carried?.style.setProperty("translate", `${at.clientX}px ${at.clientY}px`);
      return;
    }
    over.abort();
    if (!carried) return;
    carried.remove();
    if (event.type === "touchcancel") return;
    if (finger === null) swallowTheClick();
    else if (event.cancelable) event.preventDefault();
    drop(document.elementFromPoint(at.clientX, at.clientY));
  }

  // A touch stays with the element that it began on, even one that a redraw has removed.
  const source = finger === null ? window : press.target;
  const types = finger === null ? ["mousemove", "mouseup"] : ["touchmove", "touchend", "touchcancel"];
  for (const type of types) source?.addEventListener(type, follow, { signal: over.signal });
}

/** A mouse that is let go where it was pressed clicks, however far it has been. */
function swallowTheClick() {
  const soon = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), { capture: true, signal: soon.signal });
  setTimeout(() => soon.abort());
}
