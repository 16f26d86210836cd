import { fromMarkup, h } from "../../kit/base/dom.js";
import { icon } from "../../kit/base/icons.js";
import { drawn } from "../../kit/base/widget.js";

export default drawn("card-map", ({ number, _shown: shown, _words: words }, send) => {
  if (!shown.svg) return null;
  const [left, pitch, count] = shown.columns;

  function pickColumn({ currentTarget, clientX, clientY }) {
    const { x } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.firstChild.getScreenCTM().inverse());
    send("pick", Math.min(Math.max(Math.floor((x - left) / pitch), 0), count - 1));
  }

  const step = (name, way) =>
    h("button", { class: "cd-button", "data-action": `map-${name}`, "aria-label": words[name], onclick: () => send("pick", number + way) }, icon(name));
  const card = ([text, fits]) => h(fits ? "b" : "s", { class: "cd-card", "data-sign": text[0], "aria-hidden": !fits && "true" }, text);
  return h(
    "section",
    { class: "cd-panel" },
    h("header", {}, step("back", -1), h("p", { class: "cd-sentence", "aria-live": "polite" }, shown.caption), step("next", 1)),
    h("div", { class: "cd-map", onclick: pickColumn }, fromMarkup(shown.svg)),
    h("div", { class: "cd-map cd-tall", onclick: pickColumn }, fromMarkup(shown.tall)),
    h("div", { class: "cd-fitting" }, shown.cards.map(card)),
  );
});
