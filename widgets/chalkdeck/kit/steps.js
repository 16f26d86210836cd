import { fromMarkup, h, patch } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { follow, hasTheKeyboard, sender, traits, unbroken } from "./base/widget.js";

// Page Up and Page Down are what a presenter's clicker sends.
const CLICKER = { PageUp: -1, PageDown: 1 };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const MOST_DOTS = 10;

function progress({ index, _count, _words }) {
  const label = _words.position.replace("{step}", index + 1).replace("{count}", _count);
  const dots = Array.from({ length: _count }, (_, at) => h("i", { "data-seen": at <= index }));
  const shown = _count > MOST_DOTS ? `${index + 1} / ${_count}` : dots;
  return h("span", { class: "cd-dots", role: "img", "aria-label": label }, shown);
}

function render(context) {
  const { el, signal } = context;
  const steps = traits(context.model);
  const send = sender(context);

  // These stay focusable at either end, so that stepping by keyboard never loses its place.
  const button = (name, way, usable, ...content) =>
    h(
      "button",
      {
        class: way > 0 ? "cd-button cd-primary" : "cd-button",
        "data-action": `step-${name}`,
        "data-focus": steps._leads && usable && way > 0 && 2,
        "aria-disabled": !usable && "true",
        onclick: () => usable && send("move", way),
      },
      content,
    );

  function onKey(event) {
    const way = CLICKER[event.key] ?? (el.contains(event.target) && ARROWS[event.key]);
    const inKeypad = event.target.closest?.(".cd-keypad");
    if (!way || !(inKeypad || hasTheKeyboard(el, event))) return;
    event.preventDefault();
    send("move", way);
  }

  document.addEventListener("keydown", onKey, { signal });
  follow(context, "steps", () => {
    const { index, _count: count, _shown: shown, _words: words } = steps;
    patch(el, [
      h(
        "section",
        { class: "cd-panel", "aria-label": words.title, "data-step": index, "data-steps": count },
        h("header", {}, h("span", {}, words.title), count > 0 && progress(steps), h("b", {}, shown.heading)),
        h("p", { class: "cd-sentence", "aria-live": "polite" }, unbroken(shown.sentence ?? "")),
        h("div", { class: "cd-picture" }, count ? shown.svg && fromMarkup(shown.svg) : h("p", {}, steps.placeholder)),
      ),
      h(
        "div",
        { class: "cd-stepper" },
        button("back", -1, index > 0, icon("back"), words.back),
        button("next", 1, index < count - 1, words.next, icon("next")),
      ),
    ]);
  });
}

export default { render };
