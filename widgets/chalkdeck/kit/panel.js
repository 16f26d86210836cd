// @ts-check
import { fromMarkup, patch } from "./base/dom.js";
import { follow, sender } from "./base/widget.js";

// A short rest between pieces of work lets a tap get in first. A request that is lost is repeated.
const REST_MS = 15;
const REPEAT_MS = 1500;

/** @param {RenderContext} context */
function render(context) {
  const { el, model, signal } = context;
  const send = sender(context);
  let timer = 0;

  function askForMore() {
    send("more");
    timer = setTimeout(askForMore, REPEAT_MS);
  }

  el.onclick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button[data-action]");
    if (button) send("press", { name: button.getAttribute("data-action") });
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  follow(context, "markup", () => {
    const html = model.get("_html");
    patch(el, [html && fromMarkup(html)]);
    clearTimeout(timer);
    if (model.get("_working")) timer = setTimeout(askForMore, REST_MS);
  });
}

export default { render };
