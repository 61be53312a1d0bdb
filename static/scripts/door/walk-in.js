// The form for a walk-in. When seats look short, its button says what pressing it allows.

import { forecast } from "./forecast.js";
import { byId, say } from "./page.js";

const dialog = byId("walk-in", HTMLDialogElement);
const name = byId("walk-in-name", HTMLInputElement);
const size = byId("walk-in-size", HTMLSelectElement);
const warning = byId("walk-in-full", HTMLElement);

/** @param {(deed: import("./queue.js").Deed) => void} perform */
export function enhanceWalkIn(perform) {
  const search = byId("find", HTMLInputElement);
  byId("add", HTMLElement).addEventListener("click", () => {
    // A name that was looked for in vain is most likely theirs.
    [name.value, size.value] = [forecast().find(search.value).next().done ? search.value : "", "1"];
    warn();
    dialog.showModal();
  });
  size.addEventListener("change", warn);
  byId("walk-in-cancel", HTMLElement).addEventListener("click", () => dialog.close());
  byId("walk-in-form", HTMLElement).addEventListener("submit", (event) => {
    event.preventDefault();
    if (!dialog.open) return;
    dialog.close();
    search.value = "";
    perform({ do: "walk_in", name: name.value.trim(), size: Number(size.value), overfill: !warning.hidden });
  });
}

function warn() {
  const { free } = forecast().counts;
  warning.hidden = free === null || free >= Number(size.value);
  say("walk-in-full", free ? `Only ${free} ${free === 1 ? "seat is" : "seats are"} left.` : "The event is full.");
  say("walk-in-add", warning.hidden ? "Add and check in" : "Let in over capacity");
}
