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

/** A loop, since `Uint8Array.from` takes many seconds over a year's backup. */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
