import { h } from "../../kit/base/dom.js";
import { icon } from "../../kit/base/icons.js";
import { drawn } from "../../kit/base/widget.js";

const VERDICTS = { right: "check", wrong: "cross" };

function row({ number, card, result, asked, current, correction, verdict }, words) {
  const blank = (text) => text === "" && { role: "img", "aria-label": words.blank };
  const struck = (part) => Boolean(correction) && part === (asked || "result");
  const cardOf = (text, wrong) =>
    h(wrong ? "s" : "b", { class: "cd-card", "data-sign": text[0] ?? "", ...blank(text) }, text || "?");
  const numberOf = (text, part) =>
    h(struck(part) ? "s" : "b", { class: part === asked || !text ? "cd-slot" : null, ...blank(text) }, text || (current && part === asked ? "?" : ""));
  if (card == null) return h("b", { class: "cd-lone" }, number);
  return [
    numberOf(number, "number"),
    cardOf(card, struck("card")),
    struck("card") && cardOf(correction),
    h("i", {}, "→"),
    numberOf(result, "result"),
    struck("result") && h("ins", {}, correction),
    verdict && h("span", { role: "img", "aria-label": words[verdict] }, icon(VERDICTS[verdict])),
  ];
}

function sumLine({ _pieces: pieces, _words: words, enabled }, send) {
  const piece = ({ text, blank, current, correction }) => {
    if (blank == null) return h(/^\d/.test(text) ? "b" : "i", {}, text);
    const look = { class: "cd-slot", "data-blank": blank, "aria-current": current && "true", "aria-label": text ? null : words.blank };
    if (enabled) return h("button", { ...look, onclick: () => send("pick", blank) }, text || (current ? "?" : ""));
    return [h(correction ? "s" : "b", { ...look, role: text ? null : "img" }, text || (current ? "?" : "")), correction && h("ins", {}, correction)];
  };
  const length = pieces.reduce((sum, { text, correction }) => sum + Math.max(text.length, 2) + correction.length, 0);
  return h("div", { class: "cd-row cd-sum-line", style: `--length: ${length}` }, pieces.map(piece).flat());
}

export default drawn("problem-card", (problem, send) => {
  const line = (each, at) =>
    h(
      problem.enabled ? "button" : "div",
      {
        class: "cd-row",
        "data-row": at,
        "data-verdict": each.verdict,
        "data-focus": problem.enabled && !each.asked && at === 0 && 2,
        "aria-current": each.current && "true",
        onclick: () => problem.enabled && send("pick", at),
      },
      row(each, problem._words),
    );
  return h(
    "section",
    { class: "cd-panel" },
    h("header", {}, h("span", {}, problem.heading), h("span", {}, problem.limits)),
    h("p", { class: "cd-asking", "aria-live": "polite" }, problem.question),
    h("div", { class: "cd-rows", "data-rows": problem._rows.length }, problem._rows.map(line), problem._pieces.length > 0 && sumLine(problem, send)),
  );
});
