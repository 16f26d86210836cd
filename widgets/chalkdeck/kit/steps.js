import { fromMarkup, h, patch } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { follow, hasTheKeyboard, sender, traits, unbroken } from "./base/widget.js";

// Page Up and Page Down are what a presenter's clicker sends.
const CLICKER = { PageUp: -1, PageDown: 1 };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const PHONE = matchMedia("(max-width: 599px)");
const CRAMPED = matchMedia("(max-width: 599px), (max-height: 499px)");

function progress({ index, _count, _words }) {
  const label = _words.position.replace("{step}", index + 1).replace("{count}", _count);
  const dots = Array.from({ length: _count }, (_, at) => h("i", { "data-seen": at <= index }));
  const shown = _count > (CRAMPED.matches ? 5 : 10) ? `${index + 1} / ${_count}` : dots;
  return h("span", { class: "cd-dots", role: "img", "aria-label": label }, shown);
}

/** A phone shows a wide picture in two halves, one over the other. */
function picture({ svg, fold }) {
  const whole = fromMarkup(svg);
  if (!fold || !PHONE.matches) return whole;
  const { width, height } = whole.viewBox.baseVal;
  const half = (from, to) => {
    const frame = fromMarkup(`<svg viewBox="0 0 ${to - from} ${height}"></svg>`);
    const part = frame.appendChild(whole.cloneNode(true));
    part.setAttribute("viewBox", `${from} 0 ${to - from} ${height}`);
    frame.ariaHidden = from ? "true" : null;
    return frame;
  };
  return h("div", { class: "cd-folded" }, half(0, fold), half(fold, width));
}

function render(context) {
  const { el, signal } = context;
  const steps = traits(context.model);
  const send = sender(context);
  // Stepping asks for more of the screen, until there are other slides. steps.css says where it is given.
  let large = false;
  let seen = { serial: steps._serial, moves: steps._moves };

  const mayGrow = () => Boolean(getComputedStyle(el).getPropertyValue("--cd-resizing"));

  function resize(to) {
    large = to;
    draw();
  }

  // These stay focusable at either end, so that stepping by keyboard never loses its place.
  const button = (name, way, usable, ...content) =>
    h(
      "button",
      {
        class: way > 0 && !steps._quiet ? "cd-button cd-primary" : "cd-button",
        "data-action": `step-${name}`,
        "data-focus": steps._leads && usable && way > 0 && 2,
        title: steps._words[name], // its name where only the arrow is shown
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
  document.addEventListener("cd-pick", () => large && resize(false), { signal });
  for (const size of [PHONE, CRAMPED]) size.addEventListener("change", draw, { signal });
  follow(context, "steps", draw);

  function draw() {
    const { index, _count: count, _shown: shown, _words: words, _serial: serial, _moves: moves } = steps;
    const worthRoom = Boolean(shown.svg) || (CRAMPED.matches && count > 0);
    large = worthRoom && serial === seen.serial && (large || (moves !== seen.moves && mayGrow()));
    seen = { serial, moves };
    el.toggleAttribute("data-large", large);
    el.toggleAttribute("data-yields", steps._yields);
    const done = large && index === count - 1;
    const size = {
      class: done && !steps._quiet ? "cd-button cd-primary" : "cd-button",
      "data-action": "step-size",
      "aria-label": !done && (large ? words.smaller : words.larger),
      hidden: !worthRoom,
      onclick: () => resize(!large),
    };
    patch(el, [
      h(
        "section",
        { class: "cd-panel", "aria-label": words.title, "data-step": index, "data-steps": count, onclick: () => CRAMPED.matches && mayGrow() && resize(true) },
        h("header", {}, h("span", {}, words.title), count > 0 && progress(steps), h("b", {}, shown.heading)),
        h("p", { class: "cd-sentence", "aria-live": "polite" }, unbroken(shown.sentence ?? "")),
        h("div", { class: "cd-picture" }, count ? shown.svg && picture(shown) : h("p", {}, steps.placeholder)),
      ),
      h(
        "div",
        { class: "cd-stepper" },
        h("button", size, done ? words.done : icon(large ? "cross" : "full")),
        button("back", -1, index > 0, icon("back"), words.back),
        button("next", 1, index < count - 1, h("span", {}, words.next), icon("next")),
      ),
    ]);
  }
}

export default { render };
