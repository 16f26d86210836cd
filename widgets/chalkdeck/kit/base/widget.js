// What every widget does in the browser: follow its traits, and send intents.
import { h, patch } from "./dom.js";
import { withoutRuby } from "./ruby.js";
import { tapBesideRestingFingers } from "./touch.js";

const TOAST_MS = 9000;
// Safari ends a composition before the Enter that ended it, and marks that Enter only so.
const IME_KEY_CODE = 229;

/** Call `draw` now and after each change of traits. */
export function follow({ model, el }, part, draw) {
  el.classList.add("cd-widget", `cd-${part}`);
  tapBesideRestingFingers("body[data-voila], .cd-widget");
  const redraw = () => {
    if (el.lang !== model.get("language")) el.lang = model.get("language");
    el.toggleAttribute("hidden", !model.get("visible"));
    draw();
  };
  model.on("change", redraw);
  model.on("msg:custom", (message) => message.trouble && toast(el, message.trouble));
  redraw();
}

/** The traits, as properties. */
export function traits(model) {
  return new Proxy({}, { get: (_, name) => model.get(name) });
}

/** A widget that is only a function from its traits to its elements. */
export function drawn(part, view) {
  return {
    render(context) {
      const draw = () => patch(context.el, [view(traits(context.model), sender(context), context.el)]);
      follow(context, part, draw);
    },
  };
}

/**
 * On a page, an intent carries the moment that the user was looking at.
 * @returns {Send}
 */
export function sender({ model, el }) {
  return (intent, value = null) => model.send({ intent, value, moment: pageOf(el)?.moment?.() });
}

export function pageOf(element) {
  return element.closest(".cd-page");
}

/** Whether keys that are pressed anywhere are meant for this widget: on a page, but not in a notebook. */
export function hasTheKeyboard(element, event) {
  const elsewhere = event.target.closest?.("input, textarea, dialog") || document.querySelector("dialog[open]");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const alone = "voila" in document.body.dataset && document.querySelectorAll(".cd-game-table").length < 2;
  const near = alone || (element.closest(".cd-game-table") ?? element).contains(event.target);
  return near && !modified && !elsewhere && element.isConnected && !element.hidden;
}

/** Enter, but not one that an input method is using. */
export function isEnter(event) {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== IME_KEY_CODE;
}

export function toast(element, text, endedBy = []) {
  dispatchEvent(new Event("cd-toast"));
  const box = h("p", { class: "cd-widget cd-toast", role: "alert", lang: element.lang }, text);
  // A dialog would cover it as it opens, and take it away as it is redrawn or closes.
  const keepOnTop = () => {
    const top = document.querySelector("dialog[open]") ?? document.body;
    if (box.parentNode !== top) top.append(box);
  };
  const changes = new MutationObserver(keepOnTop);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  keepOnTop();
  const end = () => {
    changes.disconnect();
    box.remove();
  };
  for (const type of ["cd-toast", ...endedBy]) addEventListener(type, end, { once: true });
  setTimeout(end, TOAST_MS);
}

/** A style by which type can grow to fill its room: `--length` in Latin letters, and `--fit` for a block of them. */
export function sizedBy(text) {
  const length = Math.max(1, withoutRuby(text).replace(/[^\0-\u2fff]/g, text === withoutRuby(text) ? "xx" : "xxx").length);
  return `--length:${length};--fit:${(length ** -0.5).toFixed(3)}`;
}

/** Text in which no equation is broken across lines. */
export function unbroken(text) {
  const equation = /(\d+(?:,? [+−×÷=] ?\d+)+(?: → (?:\d+|\?))?)/;
  return text.split(equation).map((part, at) => (at % 2 ? h("span", { class: "cd-sum" }, part) : part));
}
