// Readings, which the kernel marks in a text as U+FFF9 base U+FFFA reading U+FFFB.

const MARKED = /\uFFF9(.*?)\uFFFA(.*?)\uFFFB/gu;
const ZHUYIN = /^(˙?[ㄅ-ㄩ]+)([ˊˇˋ]?)$/u;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** 注音 stands upright to the right of its character, with the tone beside the last symbol. */
function ruby(base, reading) {
  const [, symbols, tone] = reading.match(ZHUYIN) ?? [];
  const note = symbols ? element("rt", element("span", ...[...symbols].map((each) => element(each === "˙" ? "sup" : "span", each))), element("span", tone)) : element("rt", reading);
  note.ariaHidden = "true";
  const made = element("ruby", base, note);
  made.className = symbols ? "cd-zhuyin" : "cd-furigana";
  return made;
}

export function withRuby(text) {
  const parts = text.split(MARKED);
  if (parts.length === 1) return document.createTextNode(text);
  return element("span", ...parts.map((part, at) => (at % 3 === 1 ? ruby(part, parts[at + 1]) : at % 3 ? "" : part)).filter(Boolean));
}

export function withoutRuby(text) {
  return text.replace(MARKED, "$1");
}
