const FOCUS = "chalkdeck:share-focus";
const choices = document.getElementById("choices");

// The QR code must never be that of an earlier choice, so each change fetches the page again.
choices.addEventListener("change", ({ target }) => {
  try {
    sessionStorage.setItem(FOCUS, target.name);
  } catch {}
  choices.submit();
});
try {
  choices.elements[sessionStorage.getItem(FOCUS)]?.focus();
  sessionStorage.removeItem(FOCUS);
} catch {}

document.getElementById("copy")?.addEventListener("click", async () => {
  const link = document.getElementById("link");
  const status = document.getElementById("copied");
  getSelection().selectAllChildren(link);
  try {
    await navigator.clipboard.writeText(link.textContent);
  } catch {
    // A hub without HTTPS has no clipboard. Failing this too, the link is left selected.
    if (!document.execCommand("copy")) return;
  }
  status.textContent = status.dataset.done;
});
