// Buttons that copy a link, or markup to paste.

import { on } from "./dom.js";

export function enhanceCopyButtons() {
  on("click", "[data-copy]", async (button) => {
    const input = document.getElementById(button.dataset.copy ?? "");
    if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return;
    input.select();
    // Browsers offer the clipboard only on HTTPS and localhost.
    const isCopied = await (navigator.clipboard?.writeText(input.value).then(() => true, () => false) ?? document.execCommand("copy"));
    const label = (button.dataset.label ??= button.textContent ?? "");
    if (isCopied) button.textContent = button.dataset.done ?? label;
    setTimeout(() => (button.textContent = label), 2000);
  });
}
