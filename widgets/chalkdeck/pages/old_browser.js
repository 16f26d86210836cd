// @ts-check
// Any browser must be able to run this, so it keeps to old syntax. These two features are the newest that our
// pages cannot do without (docs/platforms.md). All that follows <plaintext> is text, so no other script runs.

if (typeof CSS === "undefined" || !CSS.supports("selector(:has(*))") || !CSS.supports("container-type", "size")) {
  document.write(/** @type {HTMLElement} */ (document.getElementById("old-browser")).innerHTML);
  document.write('<plaintext style="display: none">');
}
