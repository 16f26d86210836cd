// @ts-check
import { h, patch } from "../kit/base/dom.js";
import { icon } from "../kit/base/icons.js";
import { follow, hasTheKeyboard, sender, unbroken } from "../kit/base/widget.js";

/**
 * @typedef {object} Square
 * @property {number} row
 * @property {number} column
 * @property {string} kind
 * @property {string} text
 * @property {string} [name]
 * @property {boolean} [struck]
 *
 * @typedef {object} Shown
 * @property {string} question
 * @property {string} sign
 * @property {number} rows
 * @property {number} columns
 * @property {number[][]} lines Each a row, a first column and a last.
 * @property {number[] | null} bracket
 * @property {Square[]} printed
 * @property {Square[]} cells The boxes, then the carries.
 * @property {number} cursor
 * @property {number | null} wrong
 * @property {boolean} right
 * @property {string} says
 */

const PAD = [..."12345", "erase", ..."67890", "enter"];
/** @type {Record<string, string>} */
const PAD_ICONS = { erase: "erase", enter: "check" };
/** @type {Record<string, string>} */
const NAMED_KEYS = {
  Enter: "enter",
  Backspace: "erase",
  Delete: "erase",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** @param {Square} square */
const placed = ({ row, column }) => `grid-area:${row}/${column}`;

/**
 * @param {Shown} shown
 * @param {boolean} enabled
 * @param {Send} send
 */
function paper(shown, enabled, send) {
  const { rows, columns, bracket, cells, cursor, wrong } = shown;
  const boxes = cells.map((cell, at) =>
    h(
      "button",
      {
        style: placed(cell),
        "data-id": `box-${at}`,
        "data-box": at,
        "data-kind": cell.kind,
        "data-focus": at === cursor && 3,
        "aria-label": `${cell.name} ${cell.text}`.trim(),
        "aria-current": enabled && at === cursor && "true",
        "aria-invalid": at === wrong && "true",
        tabindex: at === cursor ? 0 : -1,
        disabled: !enabled,
        onclick: () => send("pick", at),
      },
      cell.text,
    ),
  );
  const drawn = (/** @type {string} */ name, /** @type {string} */ area) =>
    h("i", { class: `cd-${name}`, style: `grid-area:${area}` });
  return h(
    "div",
    {
      class: "cd-squared",
      role: "group",
      "aria-label": shown.question,
      "data-sign": shown.sign,
      "data-right": shown.right,
      style: `--rows:${rows};--columns:${columns}`,
    },
    wrong !== null && drawn("look-here", `1/${cells[wrong].column}/-1`),
    shown.lines.map(([row, first, last]) => drawn("ruled", `${row}/${first}/auto/${last + 1}`)),
    bracket && drawn("bracket", bracket.join("/")),
    shown.printed.map((square) =>
      h(
        /\d/.test(square.text) ? "span" : "b",
        { style: placed(square), "data-struck": square.struck, "aria-hidden": "true" },
        square.text,
      ),
    ),
    boxes,
  );
}

/** @param {RenderContext} context */
function render(context) {
  const { model, el, signal } = context;
  const send = /** @type {Send} */ (sender(context));
  const focusCursor = () =>
    /** @type {HTMLElement | null} */ (el.querySelector("[aria-current]"))?.focus({ preventScroll: true });

  /** @param {string} key */
  function press(key) {
    send("key", key);
    focusCursor();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const inside = el.contains(target);
    const digit = event.key.normalize("NFKC").match(/^\d$/)?.[0];
    const key = digit ?? (inside && NAMED_KEYS[event.key]);
    // A digit typed elsewhere on the page goes to the first of these that takes digits.
    const first = () =>
      document.querySelector(":is(.cd-columns, .cd-keypad):not([hidden])") === el && !target.closest(".cd-columns");
    if (!key || !model.get("enabled") || !hasTheKeyboard(el, event) || !(inside || first())) return;
    event.preventDefault();
    event.stopPropagation(); // a lesson would turn its page at an arrow, and JupyterLab change cell
    press(key);
  }

  window.addEventListener("keydown", onKey, { capture: true, signal });
  follow(context, "columns", () => {
    /** @type {Shown} */
    const shown = model.get("_shown");
    const [enabled, words, focused] = [model.get("enabled"), model.get("_words"), el.contains(document.activeElement)];
    const keys = PAD.map((key) =>
      h(
        "button",
        { "data-key": key, "aria-label": words[key], tabindex: -1, disabled: !enabled, onclick: () => press(key) },
        icon(PAD_ICONS[key]) ?? key,
      ),
    );
    const remark = h("p", { role: "status" }, shown.right && icon("check"), unbroken(shown.says));
    patch(el, [
      paper(shown, enabled, send),
      h("div", { class: "cd-beside" }, remark, h("div", { class: "cd-pad" }, model.get("visible") && keys)),
    ]);
    if (focused) focusCursor();
  });
}

export default { render };
