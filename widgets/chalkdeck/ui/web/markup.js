import { fromMarkup } from "./dom.js";
import { drawn } from "./leaf.js";

export default drawn("markup", ({ _html: html }, send, el) => {
  el.onclick = ({ target }) => {
    const name = target.closest("button[data-action]")?.dataset.action;
    if (name) send("press", { name });
  };
  return html && fromMarkup(html);
});
