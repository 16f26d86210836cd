// @ts-check
// Copying a text that the kernel gives only after the tap, so that it is never an earlier one.

/**
 * Call this during the tap: Safari lets a page promise a text then, but not write one later.
 * @param {Promise<string>} text
 * @param {Element} near
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyWhenGiven(text, near) {
  try {
    const blob = text.then((given) => new Blob([given], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    // A page without HTTPS has no clipboard. An open dialog makes all outside it unselectable.
    const box = Object.assign(document.createElement("textarea"), { value: await text });
    const focused = document.activeElement;
    box.style.cssText = "position: fixed; opacity: 0";
    (document.querySelector("dialog[open]") ?? near).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
