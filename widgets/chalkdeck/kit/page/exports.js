// Ways for something to leave the page: on paper, or as a file.
import { h } from "../base/dom.js";

export function printDocument(html) {
  document.querySelector(".cd-printout")?.remove();
  const frame = h("iframe", { class: "cd-printout", srcdoc: html, tabindex: -1, "aria-hidden": "true" });
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

/** With a type that says nothing, no browser adds an ending of its own to the name. */
export function download(name, content) {
  const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
