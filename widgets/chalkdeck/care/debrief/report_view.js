import { fromMarkup, h, patch } from "../../kit/base/dom.js";
import { follow, sender, traits } from "../../kit/base/widget.js";

// A short rest between pieces of work lets a tap get in first. A request that is lost is repeated.
const REST_MS = 15;
const REPEAT_MS = 1500;

function render(context) {
  const { el, signal } = context;
  const report = traits(context.model);
  const send = sender(context);
  let timer;

  function askForMore() {
    send("more");
    timer = setTimeout(askForMore, REPEAT_MS);
  }

  el.onclick = (event) => {
    const button = event.target.closest("[data-press]");
    if (button) send("press", button.dataset.press);
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  follow(context, "report", () => {
    const working = report.done < report.total;
    const bar = h("progress", { value: report.done, max: report.total });
    patch(el, [
      h("style", {}, report._style),
      report.html && fromMarkup(report.html),
      working && h("label", {}, `${report._words.working} ${report.done} / ${report.total}`, bar),
    ]);
    clearTimeout(timer);
    if (working) timer = setTimeout(askForMore, REST_MS);
  });
}

export default { render };
