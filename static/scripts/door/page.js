// The page's own elements, and building more.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page lacks #${id}`);
}

/**
 * Text stays text.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Replaces only the children that differ, so that news from another door takes no tap or focus away.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function show(parent, children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  children.forEach((child, position) => {
    const shown = parent.children[position];
    if (!shown) parent.append(child);
    else if (!shown.isEqualNode(child)) shown.replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Writes only a change, since a screen reader announces every write.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  const target = byId(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

export const { event: EVENT = "", account: ACCOUNT = "", zone: ZONE } = byId("door", HTMLElement).dataset;
