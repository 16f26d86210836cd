// @ts-check
// What the page says while it loads, and if it cannot. The sentences are in the page already.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Only a download can be measured, so the bar shows no figure for the other stages.
 * @param {"downloading" | "starting" | "opening" | "fetching"} stage
 */
export function showStage(stage, done = 0, total = 0) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  const words = byId("stage");
  words.textContent = (words.dataset[stage] ?? "")
    .replace("{done}", megabytes(done))
    .replace("{total}", megabytes(total));
  if (total) byId("bar").setAttribute("value", String(done / total));
  else byId("bar").removeAttribute("value");
}

/** A page that is already up says so too, since a tap is then waiting for the download. */
export function showFetching(/** @type {boolean} */ now) {
  showStage(now ? "fetching" : "opening");
  byId("fetching").hidden = !now;
}

/**
 * @param {Trouble} trouble
 * @param {unknown} detail For whoever looks after the site.
 */
export function showTrouble(trouble, detail = "") {
  if (document.querySelector("[data-trouble]")) return;
  const notice = /** @type {HTMLTemplateElement} */ (byId(`failed-${trouble}`)).content;
  notice.querySelector("small")?.append(String(detail).trim().split("\n").at(-1) ?? "");
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove(); // it would block the way out
  byId("fetching").hidden = true;
  document.querySelector("main")?.prepend(notice);
}
