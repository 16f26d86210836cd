import { fromMarkup, h } from "./base/dom.js";
import { drawn } from "./base/widget.js";

export default drawn("pictures", (pictures) =>
  pictures._panels.map(({ title, svg, caption }) =>
    h("section", { class: "cd-panel" }, title && h("h2", {}, title), svg && fromMarkup(svg), caption && h("p", {}, caption)),
  ),
);
