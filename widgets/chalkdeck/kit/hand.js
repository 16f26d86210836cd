import { h } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { drawn, pageOf } from "./base/widget.js";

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

function worded({ title, note, cost, marks, badge }, words) {
  const mark = ({ text, name, colour }) => h("span", { role: "img", "aria-label": name || text, style: `color:${colour}` }, text);
  return [
    h("b", { class: "cd-face-title" }, title),
    h("small", {}, note),
    h("span", { class: "cd-face-marks" }, marks.map(mark), badge && h("em", {}, badge)),
    cost && h("i", { role: "img", "aria-label": words.cost.replace("{cost}", cost) }, cost),
  ];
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

  const card = ({ key, crossed, ...face }, position) =>
    h(
      "button",
      {
        class: face.title ? "cd-card cd-face" : "cd-card",
        "data-card": key || face.title,
        "data-long": !face.title && key.length > 2,
        "data-sign": !face.title && key[0],
        "data-focus": position === (hand.selected ?? 0) && 2,
        "aria-pressed": String(position === hand.selected || hand.raised.includes(position)),
        "aria-description": crossed && hand._words.crossed,
        tabindex: position === (hand.selected ?? 0) ? 0 : -1,
        disabled: !hand.enabled,
        onclick() {
          const replaces = hand.selected != null && hand.selected !== position;
          pageOf(el)?.dispatchEvent(new CustomEvent("cd-pick", { bubbles: true, detail: { replaces } }));
          send("pick", position);
        },
      },
      face.title ? worded(face, hand._words) : key,
      crossed && icon("cross"),
    );
  const group = { role: "group", "aria-label": hand.label || hand._words.hand, onkeydown: moveFocus };
  return h("div", { ...layout, ...group }, hand._faces.map(card));
});
