// @ts-check
// The lessons made with forms are in this browser alone, so a script lists them on the home page.

const list = /** @type {HTMLElement} */ (document.querySelector("[data-own-lessons]"));
const pattern = /** @type {HTMLTemplateElement} */ (list.querySelector("template"));
const { storage, minutes = "", grades = "{}", untitled = "" } = list.dataset;
const prefix = `${storage}:own-lesson:id=`;

/**
 * @typedef {object} Entry
 * @property {Record<string, string>} values
 * @property {Entry[]} inside
 */

/** @param {string} id A lesson that cannot be read is listed too: its page says what is wrong. */
function wordsOf(id) {
  try {
    /** @type {Entry} */
    const { values, inside } = JSON.parse(localStorage.getItem(prefix + id) ?? "").lesson;
    const length = inside.reduce((sum, screen) => sum + (Number(screen.values.minutes?.normalize("NFKC")) || 0), 0);
    const facts = [JSON.parse(grades)[values.grade], length && minutes.replace("{minutes}", String(length))];
    return { title: values.title.trim() || untitled, facts: facts.filter(Boolean).join(" · ") };
  } catch {
    return { title: untitled, facts: "" };
  }
}

/** @param {string} id */
function rowOf(id) {
  const row = /** @type {HTMLElement} */ (pattern.content.firstElementChild?.cloneNode(true));
  const { title, facts } = wordsOf(id);
  row.querySelector("strong")?.append(title);
  row.querySelector(".facts")?.append(facts);
  for (const link of row.querySelectorAll("a")) {
    link.href += `&id=${id}`;
    if (link.title) link.setAttribute("aria-label", `${link.title}: ${title}`);
  }
  return row;
}

function storedIds() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return ours.map((key) => key.slice(prefix.length)).filter((id) => /^\w+$/.test(id));
  } catch {
    return []; // storage is blocked
  }
}

/** An id begins with the time, so the newest comes first. */
function draw() {
  for (const row of list.querySelectorAll("[data-made]")) row.remove();
  pattern.after(...storedIds().sort().reverse().map(rowOf));
}

draw();
addEventListener("pageshow", draw);
addEventListener("storage", draw);

export {};
