// What anywidget hands to a script, as far as ours use it. Every script sees these names.

/** A widget's traits, and its messages to and from the kernel. */
interface Model {
  // biome-ignore lint/suspicious/noExplicitAny: each script states the traits of its own widget
  get(trait: string): any;
  // biome-ignore lint/suspicious/noExplicitAny: and its messages
  on(event: string, listener: (message: any) => void): void;
  send(message: object): void;
  // biome-ignore lint/suspicious/noExplicitAny: Jupyter's types would need all of JupyterLab
  widget_manager: any;
}

/** What `render` is given. `signal` is aborted when the view is removed. */
interface RenderContext {
  model: Model;
  el: HTMLElement;
  signal: AbortSignal;
}

/** Tells the kernel what the user did. */
type Send = (intent: string, value?: unknown) => void;
