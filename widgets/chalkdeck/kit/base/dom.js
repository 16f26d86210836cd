// Building elements, and bringing the page up to date without replacing them,
// so that focus and running animations survive a redraw.
import { withRuby, withoutRuby } from "./ruby.js";

/** An element. `on…` attributes are handlers; null and false leave an attribute or child out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.handlers = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.handlers[name] = element[name] = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value != null && value !== false) element.setAttribute(name, withoutRuby(String(value)));
  }
  element.append(...present(children));
  return element;
}

/** An element from markup of our own. Never for anything that a user typed. */
export function fromMarkup(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content.firstChild;
}

/** Make the children of `parent` look like `wanted`. Nodes are paired by `data-id`, or in order. */
export function patch(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(identity(node))) spare.set(identity(node), []);
    spare.get(identity(node)).push(node);
  }
  const nodes = present(wanted).map((node) => morph(spare.get(identity(node))?.shift(), node));
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, position) => {
    const there = parent.childNodes[position] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

function morph(old, wanted) {
  if (!old || old === wanted) return wanted;
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== wanted.data) old.data = wanted.data;
    return old;
  }
  if (!old.firstElementChild && old.isEqualNode(wanted)) return Object.assign(old, wanted.handlers);
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  Object.assign(old, wanted.handlers);
  patch(old, [...wanted.childNodes]);
  return old;
}

function identity(node) {
  return `${node.nodeName} ${node.dataset?.id ?? ""}`;
}

function present(children) {
  return children
    .flat(Infinity)
    .filter((child) => child != null && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : withRuby(String(child))));
}
