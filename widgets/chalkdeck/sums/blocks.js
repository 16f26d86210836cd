// @ts-check
import { h, patch } from "../kit/base/dom.js";
import { drag } from "../kit/base/drag.js";
import { icon } from "../kit/base/icons.js";
import { follow, sender, unbroken } from "../kit/base/widget.js";

/** @typedef {Record<string, { spoken: string, possible: boolean }>} Moves */
/** @typedef {{ place: number, name: string, count: number, counted: string, moves: Moves }} Column */

/** @param {number} place */
const block = (place) => h("i", { class: "cd-block", "data-worth": 10 ** place });

/**
 * What a block from `place` does when it is let go over the column `onto`, or off the mat.
 * @param {number} place
 * @param {number | null} onto
 */
function moveOfDropping(place, onto) {
  if (onto === null) return "take";
  if (onto === place) return null;
  return onto > place ? "bundle" : "break";
}

/** @param {RenderContext} context */
function render(context) {
  const { model, el, signal } = context;
  const send = sender(context);

  /** @param {MouseEvent | TouchEvent} press */
  function pickUp(press) {
    const source = /** @type {Element} */ (press.target).closest(".cd-spot, [data-move=add]");
    if (!source || !model.get("enabled")) return;
    const place = Number(placeOf(source));
    const isNew = source.matches("button");
    const lift = () => el.appendChild(h("div", { class: "cd-carried", "aria-hidden": "true" }, block(place)));
    drag(press, lift, (target) => {
      const onto = target && el.contains(target) && !target.closest(".cd-moves") ? placeOf(target) : null;
      const move = isNew ? onto !== null && "add" : moveOfDropping(place, onto);
      if (move) send(move, place);
    });
  }

  /** @param {Column} column */
  function tray({ place, count, counted }) {
    const slot = () => h("span", { class: "cd-spot", onclick: () => send("take", place) }, block(place));
    const tens = [Math.min(count, 10), Math.max(count - 10, 0)];
    return h(
      "div",
      { class: "cd-tray", role: "img", "aria-label": counted },
      tens.map((length) => h("div", { "data-ten": length === 10 }, Array.from({ length }, slot))),
    );
  }

  /** @param {Column} column */
  function buttons({ place, moves }) {
    const words = model.get("_words");
    const faces = {
      take: ["−", block(place)],
      add: ["+", block(place)],
      bundle: [icon("back"), h("span", {}, words.bundle)],
      break: [h("span", {}, words.break), icon("next")],
    };
    // A move that cannot be made keeps the focus, and says why when it is pressed.
    return Object.entries(faces).map(
      ([move, face]) =>
        moves[move] &&
        h(
          "button",
          {
            class: "cd-button",
            "data-id": move,
            "data-move": move,
            "aria-label": moves[move].spoken,
            "data-hindered": !moves[move].possible,
            disabled: !model.get("enabled"),
            onclick: () => send(move, place),
          },
          face,
        ),
    );
  }

  /** @param {Column} column */
  const drawColumn = (column) =>
    h(
      "div",
      {
        class: "cd-place",
        role: "group",
        "aria-label": column.name,
        "data-id": column.place,
        "data-place": column.place,
      },
      h("header", {}, h("span", {}, column.name), h("b", { "data-over": column.count > 9 }, column.count)),
      tray(column),
      h("div", { class: "cd-moves" }, buttons(column)),
    );

  const panel = h("section", { class: "cd-panel" });
  el.append(panel);
  el.addEventListener("mousedown", pickUp, { signal });
  el.addEventListener("touchstart", pickUp, { signal, passive: true });
  follow(context, "blocks", () => {
    const { columns, equation, news, state } = model.get("_shown");
    el.style.setProperty("--places", columns.length);
    patch(panel, [
      h("strong", { "data-equation": true }, equation),
      h("p", { role: "status" }, unbroken(news), h("span", { class: "cd-unseen" }, " ", state)),
      h("div", { class: "cd-mat", "data-still": !model.get("enabled") }, columns.map(drawColumn)),
    ]);
  });
}

/** @param {Element} element */
function placeOf(element) {
  const place = element.closest("[data-place]")?.getAttribute("data-place");
  return place ? Number(place) : null;
}

export default { render };
