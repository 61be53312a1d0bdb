// Dragging questions or sections into order. The arrow buttons do the same by keyboard and by touch.

import { all, on } from "./dom.js";

/** @param {(form: HTMLElement, to: number) => void} move */
export function enhanceReordering(move) {
  /** @type {Element | null} */
  let dragged = null;
  const questions = () => all(document, ".question", Element);
  const isBelow = (/** @type {Element} */ target) => dragged !== null && questions().indexOf(target) > questions().indexOf(dragged);
  const unmark = () => questions().forEach((question) => question.classList.remove("drop-before", "drop-after"));

  on("dragstart", ".grip", (grip, event) => {
    dragged = grip.closest(".question");
    if (!dragged) return;
    event.dataTransfer?.setData("application/x-question", dragged.id);
    event.dataTransfer?.setDragImage(dragged, 16, 16);
    dragged.classList.add("dragged");
  });
  on("dragover", ".question", (target, event) => {
    if (!dragged) return;
    event.preventDefault();
    unmark();
    if (target !== dragged) target.classList.add(isBelow(target) ? "drop-after" : "drop-before");
  });
  on("drop", ".question", (target, event) => {
    const form = dragged?.querySelector("form");
    if (!form) return;
    event.preventDefault();
    if (target !== dragged) move(form, questions().indexOf(target));
  });
  on("dragend", ".grip", () => {
    unmark();
    dragged?.classList.remove("dragged");
    dragged = null;
  });
}
