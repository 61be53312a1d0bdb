// Comforts for the table of replies: host-only cells save as they change, and a filter asks for a value when it needs one.

import { all, fieldsOf, on } from "./dom.js";

export function enhanceTable() {
  on("change", "[data-note]", saveNote);
  on("change", "[data-tick-all]", (box) => {
    const checked = box instanceof HTMLInputElement && box.checked;
    all(document, "[name=response]", HTMLInputElement).forEach((row) => (row.checked = checked));
  });
  on("change", "[data-filters] select", (select) => {
    const form = select.closest("form");
    const [value] = form ? all(form, "[name=value]", HTMLInputElement) : [];
    const needsValue = Boolean(form?.querySelector("[data-needs-value]:checked"));
    value?.toggleAttribute("data-unmet", !needsValue);
    if (needsValue) value?.focus();
  });
}

/** @param {HTMLElement} cell */
async function saveNote(cell) {
  const [was] = all(cell, "[type=hidden]", HTMLInputElement);
  const [form, body] = [cell.closest("form"), fieldsOf(cell)];
  if (!form || !was) return;
  let problem = "";
  try {
    const response = await fetch(form.action, { method: "POST", body, headers: { Accept: "application/json" } });
    if (response.ok) was.value = body.getAll(was.name.replace("was:", "note:")).join("\n");
    else problem = (await response.json()).error;
  } catch {
    problem = "Not saved: the server could not be reached.";
  }
  all(cell, ".error", HTMLElement).forEach((message) => (message.textContent = problem));
  all(form, "[data-saved]", HTMLElement).forEach((status) => (status.textContent = problem || "Saved."));
}
