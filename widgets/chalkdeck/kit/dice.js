import { fromMarkup, h } from "./base/dom.js";
import { drawn } from "./base/widget.js";

export default drawn("dice", (dice, send) => [
  fromMarkup(dice._svg),
  dice.enabled && h("button", { class: "cd-button cd-primary", "data-action": "roll", onclick: () => send("roll") }, dice._words.roll),
]);
