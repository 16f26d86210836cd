// @ts-check
// 注音 and furigana on a page that has no kernel. The choice is the one that kit/page/storage.js keeps.

/**
 * @param {string} key Where the browser keeps the choice.
 * @param {Record<string, string>} marked Each of the page's texts, with its readings marked in it.
 * @param {(text: string) => Node} withRuby
 */
export function offerReadings(key, marked, withRuby) {
  const button = document.querySelector("[data-action=readings]");
  const templates = Array.from(document.querySelectorAll("template"), (each) => each.content);
  const texts = [document.body, ...templates].flatMap(textsIn).filter(({ data }) => Object.hasOwn(marked, data));
  /** @type {[Text, Element][] | undefined} */
  let pairs;
  let shown = false;

  /** @param {boolean} wanted */
  function show(wanted) {
    if (wanted === shown) return;
    shown = wanted;
    button?.setAttribute("aria-pressed", String(wanted));
    pairs ??= texts.map((text) => [text, /** @type {Element} */ (withRuby(marked[text.data]))]);
    for (const [plain, read] of pairs) {
      if (wanted) plain.replaceWith(read);
      else read.replaceWith(plain);
    }
  }

  function followTheChoice() {
    try {
      show(localStorage.getItem(key) === "on");
    } catch {} // storage is blocked
  }

  followTheChoice();
  if (!button) return;
  addEventListener("pageshow", (event) => event.persisted && followTheChoice());
  button.addEventListener("click", () => {
    show(!shown);
    try {
      localStorage.setItem(key, shown ? "on" : "off");
    } catch {}
  });
}

/** @param {Node} root The languages' own names take no readings. */
function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(/** @type {Text} */ (walker.currentNode));
  return found.filter((text) => !text.parentElement?.closest("nav"));
}
