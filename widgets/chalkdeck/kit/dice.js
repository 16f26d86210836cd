import { fromMarkup } from "./base/dom.js";
import { drawn } from "./base/widget.js";

export default drawn("dice", (dice) => fromMarkup(dice._svg));
