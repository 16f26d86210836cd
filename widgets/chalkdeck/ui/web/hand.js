import { h } from "./dom.js";
import { icon } from "./icons.js";
import { drawn, pageOf } from "./leaf.js";

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

// The hand is one stop for Tab, and the arrows move within it.
function moveFocus(event) {
  if (!(event.key in ARROWS)) return;
  const cards = [...event.currentTarget.children];
  const grid = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
  const stride = /Up|Down/.test(event.key) ? grid : 1;
  const next = cards[cards.indexOf(event.target) + ARROWS[event.key] * stride];
  event.preventDefault();
  if (!next) return;
  for (const card of cards) card.tabIndex = card === next ? 0 : -1;
  next.focus();
}

export default drawn("hand", (hand, send, el) => {
  const count = hand._faces.length;
  const size = count <= 8 ? "few" : count <= 18 ? "some" : count <= 28 ? "many" : "most";
  const layout = { class: "cd-cards", "data-size": size, style: `--count:${count}` };

  if (hand.covered) {
    const backs = h("div", { ...layout, "aria-hidden": "true" }, hand._faces.map(() => h("span", { class: "cd-back" })));
    const cover = { class: "cd-cover", "data-action": "uncover", "data-focus": 1, onclick: () => send("uncover") };
    return [backs, hand.enabled && h("button", cover, h("span", {}, icon("eye"), hand.label || hand._words.uncover))];
  }
  if (!count) return h("p", { class: "cd-empty" }, hand._words.empty);

  const card = ({ text, crossed }, position) =>
    h(
      "button",
      {
        class: "cd-card",
        "data-card": text,
        "data-sign": text[0],
        "data-focus": position === (hand.selected ?? 0) && 2,
        "aria-pressed": String(position === hand.selected),
        "aria-description": crossed && hand._words.crossed,
        tabindex: position === (hand.selected ?? 0) ? 0 : -1,
        disabled: !hand.enabled,
        onclick() {
          send("pick", position);
          pageOf(el)?.dispatchEvent(new CustomEvent("cd-pick", { bubbles: true }));
        },
      },
      text,
      crossed && icon("cross"),
    );
  const group = { role: "group", "aria-label": hand.label || hand._words.hand, onkeydown: moveFocus };
  return h("div", { ...layout, ...group }, hand._faces.map(card));
});
