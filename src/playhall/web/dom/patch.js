import { setAttributes } from "./build.js";

/**
 * Like `fill`, but changes only what differs, so that the focus, a selection and a click in progress all survive.
 * An element that stays keeps its old listeners: give it a `data-key` that says what they act on.
 * @param {Element} parent
 * @param {import("./build.js").Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = children.flatMap((child) => {
    if (child instanceof DocumentFragment) return [...child.childNodes];
    return child ? [typeof child === "string" ? new Text(child) : child] : [];
  });
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old.isEqualNode(fresh)) return;
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement && isSame(old, fresh)) mend(old, fresh);
    else old.replaceWith(fresh);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * Makes these the children, in this order. One that is already in its place is not moved, and so keeps the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    const occupant = parent.children[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  });
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function isSame(old, fresh) {
  return old.tagName === fresh.tagName && old.dataset.key === fresh.dataset.key;
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function mend(old, fresh) {
  const names = [...old.getAttributeNames(), ...fresh.getAttributeNames()];
  setAttributes(old, Object.fromEntries(names.map((name) => [name, fresh.getAttribute(name)])));
  patch(old, ...fresh.childNodes);
}
