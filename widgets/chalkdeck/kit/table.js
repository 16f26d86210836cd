import { h } from "./base/dom.js";
import { drawn, unbroken } from "./base/widget.js";

export default drawn("facts", ({ rows, _scrolls }) => {
  const row = (cells, at) => h("tr", {}, cells.map((cell) => h(at ? "td" : "th", {}, unbroken(String(cell)))));
  return h("div", { class: "cd-panel", tabindex: _scrolls ? 0 : null }, h("table", {}, rows.map(row)));
});
