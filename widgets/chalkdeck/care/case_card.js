import { fromMarkup, h } from "../kit/base/dom.js";
import { drawn } from "../kit/base/widget.js";

export default drawn("case-card", ({ _shown: card }) => {
  if (!card.title) return null;
  return [
    h("header", {}, fromMarkup(card.portrait), h("div", {}, h("h2", {}, card.title), h("p", {}, card.summary))),
    card.sections.map(([heading, text]) => h("p", {}, h("b", {}, heading), " ", text)),
  ];
});
