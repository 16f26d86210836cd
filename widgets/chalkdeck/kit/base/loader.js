// The script of every widget. It finds the widget's real one, which is sent and loaded only once.

async function load(model) {
  const code = await model.widget_manager.get_model(model.get("_code_id"));
  if (!code.loading) {
    document.head.append(Object.assign(document.createElement("style"), { textContent: code.get("css") }));
    code.loading = import(URL.createObjectURL(new Blob([code.get("script")], { type: "text/javascript" })));
  }
  return (await code.loading).default;
}

export default {
  initialize: ({ model }) => void load(model),
  async render(context) {
    const widget = await load(context.model);
    if (!context.signal.aborted) await widget.render(context);
  },
};
