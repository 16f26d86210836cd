import { h } from "../../kit/base/dom.js";
import { follow, traits } from "../../kit/base/widget.js";

const PAPER_WIDTH_PX = 770;

function render(context) {
  const preview = traits(context.model);
  const frame = h("iframe", { sandbox: "allow-same-origin", srcdoc: "<!doctype html>" });
  const empty = h("p");
  let shown;

  function fit() {
    const root = frame.contentDocument?.documentElement;
    if (root) root.style.zoom = Math.min(frame.clientWidth / PAPER_WIDTH_PX, 1.5);
  }

  // The document is changed in place, so that it neither flashes nor loses its scroll position.
  function draw() {
    frame.title = preview._words.title;
    empty.textContent = preview._words.empty;
    empty.hidden = Boolean(preview.html);
    const root = frame.contentDocument?.documentElement;
    if (!root || shown === preview.html) return;
    root.lang = preview.language;
    root.innerHTML = shown = preview.html;
    fit();
  }

  frame.onload = () => {
    shown = null;
    draw();
  };
  const sizes = new ResizeObserver(fit);
  sizes.observe(frame);
  context.signal.addEventListener("abort", () => sizes.disconnect());
  context.el.append(frame, empty);
  follow(context, "preview", draw);
}

export default { render };
