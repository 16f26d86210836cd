import { h } from "./dom.js";
import { icon } from "./icons.js";
import { drawn, unbroken } from "./leaf.js";

export default drawn("note", (note) =>
  h(
    "div",
    { role: "status", "data-tone": note.tone },
    icon(note.icon),
    h("div", {}, note.title && h("h2", {}, note.title), note.lines.map((line, at) => [h("p", { "aria-current": at === note.current && "step" }, unbroken(line)), " "])),
  ),
);
