// @ts-check
import { h, patch } from "../../../kit/base/dom.js";
import { icon } from "../../../kit/base/icons.js";
import { follow, sender } from "../../../kit/base/widget.js";
import { shrunk } from "./shrinking.js";
import { keepTyping } from "./typing.js";

const ONE_LINE = 100;
const LETTERS_A_LINE = 46;

/**
 * @typedef {{ name: string, label: string, icon?: string, spoken?: string, enabled?: boolean, primary?: boolean, chosen?: boolean | null,
 *   value?: string, placeholder?: string, longest?: number, largest?: number, options?: [string, string][] }} Control
 * @typedef {{ name: string, heading: string, controls: Control[], lines: string[], card: string, look: string, icon: string,
 *   fold: string, changed: boolean, mistakes: string[] }} Row
 * @typedef {{ target: HTMLInputElement }} Change
 */

/**
 * Neighbours that have the same `key`, together.
 * @param {Row[]} rows
 * @param {"card" | "fold"} key
 */
function runsOf(rows, key) {
  const starts = rows.flatMap((row, at) => (at && row[key] === rows[at - 1][key] ? [] : [at]));
  return starts.map((start, at) => rows.slice(start, starts[at + 1]));
}

/** @param {RenderContext} context */
function render(context) {
  const { model, el } = context;
  const send = sender(context);
  const typing = keepTyping(context, () => model.get("about"));
  /** @type {Map<string, boolean>} */
  const unfolded = new Map();
  const shown = { page: "", added: "" };

  /**
   * @param {Control} control
   * @param {Row} row
   */
  function controlOf(control, row) {
    const { name, label, value = "", longest } = control;
    const named = { "data-id": name, "aria-label": control.spoken || label };
    const filled = {
      ...named,
      "data-field": name,
      "data-value": value,
      "aria-invalid": row.mistakes.length > 0 && "true",
      "aria-describedby": `cd-about-${row.name}`,
    };
    if (control.options) {
      const onchange = (/** @type {Change} */ { target }) => send("change", { name, text: target.value });
      const options = control.options.map(([value, label]) => h("option", { value, "data-id": value }, label));
      return h("select", { ...filled, onchange }, options);
    }
    if (longest) {
      const oninput = (/** @type {Change} */ { target }) => typing.type(name, target.value);
      const lines = value
        .split("\n")
        .reduce((sum, line) => sum + Math.ceil(new Blob([line]).size / LETTERS_A_LINE + 0.01), 0);
      const typed = { ...filled, oninput, maxlength: longest, placeholder: control.placeholder, autocomplete: "off" };
      return longest > ONE_LINE
        ? h("textarea", { ...typed, rows: Math.min(Math.max(lines, 2), 14) })
        : h("input", typed);
    }
    if (control.largest) {
      const onchange = async (/** @type {Change} */ { target }) => {
        for (const file of target.files ?? []) send("upload", { name, file: file.name, data: await shrunk(file) });
        target.value = "";
      };
      return h(
        "label",
        { class: "cd-button", "data-id": name },
        icon("picture"),
        label,
        h("input", { type: "file", accept: "image/*", "data-action": name, onchange }),
      );
    }
    const pressable = {
      class: control.primary ? "cd-button cd-primary" : "cd-button",
      "data-action": name,
      "data-focus": 3,
      "aria-pressed": control.chosen == null ? null : String(control.chosen),
      title: control.spoken || null,
      disabled: !control.enabled,
      onclick: () => send("press", { name }),
    };
    return h("button", { ...named, ...pressable }, icon(control.icon), label);
  }

  /** @param {Row} row */
  function rowOf(row) {
    const about = [
      ...row.mistakes.map((each) => h("p", { class: "cd-mistake" }, icon("info"), each)),
      ...row.lines.map((each) => h("p", {}, each)),
    ];
    const controls = row.controls.map((each) => controlOf(each, row));
    return h(
      "div",
      {
        class: "cd-form-row",
        role: "group",
        "data-id": row.name,
        "data-look": row.look,
        "aria-label": row.heading || null,
      },
      row.heading && h(row.look === "head" ? "h2" : "span", {}, icon(row.icon), row.heading),
      h("div", { class: "cd-controls" }, controls),
      h("div", { class: "cd-about", id: `cd-about-${row.name}`, "aria-live": "polite" }, about),
    );
  }

  /** @param {Row[]} rows It is open at first if anything in it has been changed, and whenever it has a mistake. */
  function foldOf(rows) {
    const [{ name, fold }] = rows;
    if (!fold) return rows.map(rowOf);
    if (!unfolded.has(name))
      unfolded.set(
        name,
        rows.some((row) => row.changed),
      );
    const open = unfolded.get(name) || rows.some((row) => row.mistakes.length);
    const ontoggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) => unfolded.set(name, target.open);
    return h("details", { "data-id": name, open, ontoggle }, h("summary", {}, fold), h("div", {}, rows.map(rowOf)));
  }

  function bringIntoView() {
    const [page, added] = [model.get("page"), model.get("added")];
    if (page !== shown.page) {
      el.scrollTop = 0;
      requestAnimationFrame(() =>
        el.parentElement?.querySelector('.cd-at-screens [aria-pressed="true"]')?.scrollIntoView({ block: "nearest" }),
      );
    }
    const card = added !== shown.added && el.querySelector(`section[data-id="${added}"]`);
    if (card) {
      card.scrollIntoView({ block: "nearest" });
      /** @type {HTMLElement | null} */ (card.querySelector("input, textarea, select"))?.focus();
    }
    Object.assign(shown, { page, added });
  }

  follow(context, "lesson-form", () => {
    const cards = runsOf(model.get("_groups"), "card");
    patch(
      el,
      cards.map((rows) => h("section", { "data-id": rows[0].card }, runsOf(rows, "fold").map(foldOf))),
    );
    const waiting = typing.stillWaiting(model.get("heard"));
    for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (el.querySelectorAll("[data-field]"))) {
      const text = waiting.get(field.dataset.field ?? "") ?? field.dataset.value ?? "";
      if (field.value !== text) field.value = text;
    }
    bringIntoView();
  });
}

export default { render };
