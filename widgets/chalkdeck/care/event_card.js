import { h } from "../kit/base/dom.js";
import { drawn } from "../kit/base/widget.js";

export default drawn("event-card", ({ _shown: card }) => {
  if (!card.title) return null;
  const changes = card.changes.map(({ text, colour }) => h("b", { style: `color:${colour}` }, text));
  return h("section", { class: "cd-panel" }, h("h2", {}, card.title), h("p", {}, card.about), h("footer", {}, changes));
});
