// Typed shorthands for the DOM.

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function all(root, selector, type) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/**
 * Listens on the document, so that it also serves elements that are swapped in later.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/**
 * The fields under an element, as a form would send them.
 * @param {ParentNode} root
 */
export function fieldsOf(root) {
  const fields = new URLSearchParams();
  for (const control of root.querySelectorAll("[name]")) {
    if (control instanceof HTMLSelectElement) {
      for (const option of control.selectedOptions) fields.append(control.name, option.value);
    } else if (control instanceof HTMLTextAreaElement) {
      fields.append(control.name, control.value);
    } else if (control instanceof HTMLInputElement && (control.checked || !/^(radio|checkbox)$/.test(control.type))) {
      fields.append(control.name, control.value);
    }
  }
  return fields;
}
