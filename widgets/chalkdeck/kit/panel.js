import { fromMarkup } from "./base/dom.js";
import { drawn } from "./base/widget.js";

export default drawn("markup", ({ _html: html }, send, el) => {
  el.onclick = ({ target }) => {
    const name = target.closest("button[data-action]")?.dataset.action;
    if (name) send("press", { name });
  };
  return html && fromMarkup(html);
});
