import { h, patch } from "../kit/base/dom.js";
import { icon } from "../kit/base/icons.js";
import { follow, pageOf, sender, traits } from "../kit/base/widget.js";
import { readAloud } from "./speech.js";

// Page Up and Page Down are what a presenter's clicker sends.
const CLICKER = { PageUp: "retreat", PageDown: "advance" };
const ARROWS = { ArrowLeft: "retreat", ArrowRight: "advance" };

/** The arrows move through typed text and sliders, and along a hand until they leave its end. */
function movesWithin({ key, target }) {
  if (target.value || target.closest?.("[data-field], [role=slider], select, .widget-slider")) return true;
  return target.closest?.(".cd-cards") && (key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling);
}

function render(context) {
  const { el, signal } = context;
  const bar = traits(context.model);
  const send = sender(context);
  const served = "voila" in document.body.dataset;
  const voice = readAloud({ within: () => pageOf(el), language: () => bar.language, words: () => bar._words, changed: draw, signal });

  function onKey(event) {
    const page = pageOf(el);
    const intent = CLICKER[event.key] ?? (!movesWithin(event) && ARROWS[event.key]);
    const ours = page && (served || page.contains(event.target) || page === document.fullscreenElement);
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!intent || modified || !ours || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) send(intent);
  }

  const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : (served ? document.documentElement : pageOf(el)).requestFullscreen());

  function button(name, picture, more = {}) {
    const attributes = { class: "cd-button", "data-id": name, "data-action": `lesson-${name}`, title: bar._words[name], onclick: () => send(name) };
    return h("button", { ...attributes, ...more }, picture, h("span", {}, bar._words[name]));
  }

  function draw() {
    const { at, count, readings } = bar;
    const turn = (usable) => ({ "aria-disabled": !usable && "true", "data-skips": !bar.leads });
    // When it leads, it takes the focus ahead of plain buttons: a ring on a wrong choice would mislead.
    const onward = { class: bar.leads ? "cd-button cd-primary" : "cd-button", "data-focus": bar.leads ? 3.5 : 5 };
    patch(el, [
      button("menu", icon("menu")),
      bar.notes && button("notes", icon("book")),
      readings != null && button("readings", h("b", { "data-icon": bar._words.readings_sign, "aria-hidden": "true" }), { "aria-pressed": String(readings) }),
      voice.available() && button("speak", icon("sound"), { "aria-pressed": String(voice.on()), onclick: voice.toggle }),
      document.fullscreenEnabled && button("full", icon("full"), { "aria-pressed": String(Boolean(document.fullscreenElement)), onclick: fullScreen }),
      h("p", { role: "status", "data-screen": at }, at > 0 && `${at} / ${count}`),
      button("back", icon("back"), turn(at > 0)),
      bar.hands_in && button("hand-in", icon("share"), onward),
      !bar.hands_in && button("next", icon(bar.leads || at === 0 || at === count ? "next" : "skip"), { ...turn(at < count), ...onward }),
    ]);
  }

  document.addEventListener("keydown", onKey, { capture: true, signal });
  document.addEventListener("fullscreenchange", draw, { signal });
  context.model.on("change:at", () => served && scrollTo(0, 0));
  follow(context, "lesson-bar", draw);
}

export default { render };
