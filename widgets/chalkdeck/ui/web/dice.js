import { fromMarkup } from "./dom.js";
import { drawn } from "./leaf.js";

export default drawn("dice", (dice) => fromMarkup(dice._svg));
