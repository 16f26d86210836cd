import { h } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { drawn, sizedBy, unbroken } from "./base/widget.js";

export default drawn("note", (note) =>
  h(
    "div",
    { role: "status", "data-tone": note.tone, style: sizedBy(note.title + note.lines.join("")) },
    icon(note.icon),
    h("div", {}, note.title && h("h2", {}, unbroken(note.title)), note.lines.map((line, at) => [h("p", { "aria-current": at === note.current && "step" }, unbroken(line)), " "])),
  ),
);
