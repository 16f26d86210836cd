import { placeCanvas } from "../kit/base/canvas.js";
import { h, patch } from "../kit/base/dom.js";
import { follow, traits } from "../kit/base/widget.js";
import { withoutRuby } from "../kit/base/ruby.js";

const NARROW_PX = 480;

async function render(context) {
  const { model, el, signal } = context;
  const number = traits(model);
  const words = h("header");
  const readout = h("div", { class: "cd-readout" });
  const line = h("div", { class: "cd-line", role: "img" });
  el.append(h("section", { class: "cd-panel" }, words, readout, line));

  follow(context, "running-number", () => {
    const jumped = number._jumps_to === number.value;
    const card = (jumped || number.previous == null) && number._face && h("span", { class: "cd-card", "data-sign": number._face[0], "data-id": `${number._face} ${number.previous}` }, number._face);
    const value = h("strong", { "data-running-number": true }, String(number.value));
    const arrow = h("span", { class: "cd-arrow", "data-id": "arrow" }, "→");
    const aside = (text) => h("span", { class: "cd-aside", "data-id": "aside" }, text);
    readout.toggleAttribute("data-long", Math.max(number.value, number.previous) > 99);
    patch(words, [h("span", {}, number._words.title), h("span", {}, number._limits)]);
    patch(readout, jumped ? [aside(String(number.previous)), card, arrow, value] : [value, card && [card, arrow, aside("?")]]);
    line.ariaLabel = withoutRuby(number._description);
  });

  await placeCanvas(context, line);

  let narrow = false;
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width || narrow === contentRect.width < NARROW_PX) return;
    narrow = !narrow;
    model.send({ intent: "narrow", value: narrow });
  });
  sizes.observe(line);
  signal.addEventListener("abort", () => sizes.disconnect());
}

export default { render };
