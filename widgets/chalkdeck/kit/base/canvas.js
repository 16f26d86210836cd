/** Put the widget's ipycanvas into `holder`. */
export async function placeCanvas({ model, signal }, holder) {
  const manager = model.widget_manager;
  const canvas = await manager.create_view(await manager.get_model(model.get("_canvas_id")));
  // ipycanvas swallows touches and keys, which would stop scrolling and trap the focus.
  canvas.el.inert = true;
  holder.append(canvas.el);
  signal.addEventListener("abort", () => canvas.remove());
}
