// Readings, which the kernel marks in a text as U+FFF9 base U+FFFA reading U+FFFB.

const MARKED = /\uFFF9(.*?)\uFFFA(.*?)\uFFFB/gu;
const PUNCTUATED = new RegExp(`([「『（]*)${MARKED.source}([，。、；：！？」』）…]*)`, "u");
// Not a span, which the styles of whatever holds the words would catch.
const PLAIN = "cd-text";
const ZHUYIN = /^(˙?[ㄅ-ㄩ]+)([ˊˇˋ]?)$/u;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** 注音 stands upright to the right of its character, with the tone beside the last symbol. */
function ruby(base, reading) {
  const [, symbols, tone] = reading.match(ZHUYIN) ?? [];
  const note = symbols ? element("rt", element(PLAIN, ...[...symbols].map((each) => element(each === "˙" ? "sup" : PLAIN, each))), element(PLAIN, tone)) : element("rt", reading);
  note.ariaHidden = "true";
  const made = element("ruby", base, note);
  made.className = symbols ? "cd-zhuyin" : "cd-furigana";
  return made;
}

/** A browser may break a line on either side of 注音, so its punctuation is tied to it. */
function tied(opening, base, reading, closing) {
  if (!opening && !closing) return ruby(base, reading);
  const made = element(PLAIN, ...[opening, ruby(base, reading), closing].filter(Boolean));
  made.className = "cd-tied";
  return made;
}

export function withRuby(text) {
  const parts = text.split(PUNCTUATED);
  if (parts.length === 1) return document.createTextNode(text);
  const nodes = [parts[0]];
  for (let at = 1; at < parts.length; at += 5) nodes.push(tied(...parts.slice(at, at + 4)), parts[at + 4]);
  return element(PLAIN, ...nodes.filter(Boolean));
}

export function withoutRuby(text) {
  return text.replace(MARKED, "$1");
}
