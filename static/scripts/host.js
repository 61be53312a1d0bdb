import { enhanceBuilder } from "./builder.js";
import { all, on } from "./dom.js";
import "./guest.js";
import { enhancePicker } from "./picker.js";
import { followProgress } from "./progress.js";
import { enhanceTable } from "./table.js";

enhanceBuilder();
enhancePicker();
enhanceTable();
followProgress();
on("click", "[data-print]", () => print());
on("click", "[data-reload]", () => location.reload());

for (const time of all(document, "[data-local]", HTMLTimeElement)) {
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

// A new event is most likely where its host is.
for (const zones of all(document, "[data-new] [name=time_zone]", HTMLSelectElement)) {
  zones.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}

document.addEventListener("click", ({ target }) => {
  for (const menu of all(document, ".menu[open]", HTMLDetailsElement)) {
    menu.open = target instanceof Node && menu.contains(target);
  }
});
