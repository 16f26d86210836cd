import { placeCanvas } from "./base/canvas.js";
import { h, patch } from "./base/dom.js";
import { follow, traits } from "./base/widget.js";

async function render(context) {
  const tracks = traits(context.model);
  const [names, changes] = [0, 1].map(() => h("div", { class: "cd-track-words", "aria-hidden": "true" }));
  const cells = h("div", { class: "cd-track-cells", role: "img" });
  context.el.append(names, cells, changes);

  follow(context, "status-tracks", () => {
    const column = (part) => tracks._rows.map((row) => h("b", { style: `color:${row.colour}` }, row[part]));
    patch(names, column("name"));
    patch(changes, column("change"));
    cells.ariaLabel = tracks._description;
  });
  await placeCanvas(context, cells);
}

export default { render };
