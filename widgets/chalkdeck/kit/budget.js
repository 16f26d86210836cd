import { h } from "./base/dom.js";
import { drawn } from "./base/widget.js";

export default drawn("budget", ({ value, start, change, level, _words: words }) => {
  const before = value - change;
  const share = (amount) => `width:${(100 * amount) / Math.max(start, value, before)}%`;
  return [
    h("b", {}, words.title),
    h("span", { class: "cd-purse" }, h("i", { style: share(Math.max(value, before)) }), h("i", { style: share(Math.min(value, before)) })),
    h("strong", { "data-budget": true }, String(value)),
    h("b", { class: "cd-spent" }, change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : ""),
    level && h("span", { class: "cd-level" }, `${words.level} `, h("b", {}, String(level))),
  ];
});
