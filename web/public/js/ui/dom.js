/** Builds elements. A string only ever becomes a text node, so no name can turn into markup. */

/** @typedef {Node | string | number | false | undefined | {[index: number]: Child, length: number}} Child Lists may nest. */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child === undefined) return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string | Attributes} attributes a class, or attributes with `onevent` listeners and `--css` variables
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(
    typeof attributes === "string" ? { class: attributes } : attributes,
  )) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...flatten(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string | Attributes} [attributes]
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {string | Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {(string | false | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export const fill = (element, ...children) => element.replaceChildren(...flatten(children));

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/**
 * Fills `element` only when `state` has changed, so that a redraw restarts no animation and moves no focus.
 * @param {Element} element
 * @param {unknown[]} state
 * @param {() => Child} render
 */
export function paint(element, state, render) {
  const key = JSON.stringify(state);
  if (painted.get(element) === key) return;
  painted.set(element, key);
  fill(element, render());
}

/**
 * Gives the focus to the first match, if a redraw took away the element that had it.
 * @param {Element} root
 * @param {string} selector
 */
export function recoverFocus(root, selector) {
  const target = root.querySelector(selector);
  if (document.activeElement === document.body && target instanceof HTMLElement) {
    target.focus({ preventScroll: true });
  }
}
