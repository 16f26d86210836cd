import { h } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { drawn } from "./base/widget.js";

const repeat = (count, make) => Array.from({ length: count }, make);

export default drawn("players", (strip, send) => {
  const chip = (player, seat) =>
    h(
      "button",
      {
        "data-seat": seat,
        "aria-current": seat === strip.turn && "true",
        disabled: !strip.enabled,
        tabindex: seat === (strip.turn ?? 0) ? 0 : -1,
        onclick: () => send("pick", seat),
      },
      icon(seat === strip.turn ? "play" : player.bot && "bot"),
      h("span", { class: "cd-who" }, h("b", {}, player.name), h("span", { class: "cd-count" }, player.cards, player.badge && h("em", {}, player.badge))),
      player.unused + player.used > 0 &&
        h(
          "span",
          { class: "cd-held", role: "img", "aria-label": player.held },
          repeat(player.unused, () => h("i")),
          repeat(player.used, () => h("i", { class: "cd-used" })),
        ),
    );
  const group = { role: "group", "aria-label": strip._words.players, "data-seats": strip._chips.length };
  return h("div", group, strip._chips.map(chip));
});
