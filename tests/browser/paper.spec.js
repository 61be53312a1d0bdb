// How the door list, the badges and the rota print.

import { audit } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";

const ARABIC = "ليلى حسن";
const LONG_NAMES = ["Maximiliane Wolkenstein-Rodenegg", "Wolfeschlegelsteinhausenbergerdorff", "Maria de los Ángeles ".repeat(4), "W".repeat(100)];
/** The width of A4 within the widest margins, in CSS pixels. Letter is wider. */
const PRINTABLE = 702;

const SHIFTS = { key: "shift", kind: "checkboxes", label: "Shifts", slots: { from: "09:00", to: "11:00", every: 60, places: 50 } };
const TABLE = { key: "table", kind: "short_text", label: "Table" };

const sheetsOf = async (page, format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("each printout fits A4 and Letter, however long the names", async ({ api, host }) => {
  const event = await api.event({ max_guests: 15, questions: [SHIFTS, TABLE] });
  for (const name of LONG_NAMES) {
    const guests = Array.from({ length: 9 }, (_, number) => `Guest ${number}`);
    await event.reply({ name, attending: "yes", guests, shift: "0900-1000", table: "T".repeat(100) });
  }

  for (const printout of ["door-list", "rota", "badges"]) {
    await host.emulateMedia({ media: "screen" });
    await host.goto(`${event.hostPage}/day/${printout}?column=table`);
    await audit(host, printout);
    await host.emulateMedia({ media: "print" });
    await host.setViewportSize({ width: PRINTABLE, height: 900 });
    await expect(host.getByRole("button").or(host.getByRole("link"))).toHaveCount(0);
    const spilling = await host.locator("html, th, td, .badges li").evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent));
    expect(spilling, printout).toEqual([]);
  }

  const tooTall = await host.locator(".badges .name").evaluateAll((names) => names.filter((name) => {
    const [own, badge, next] = [name, name.parentElement, name.nextElementSibling].map((box) => box.getBoundingClientRect());
    return own.top < badge.top || own.bottom > next.top + 1;
  }).map((name) => name.textContent));
  expect(tooTall).toEqual([]);
  expect([await sheetsOf(host, "A4"), await sheetsOf(host, "Letter")]).toEqual([40 / 10, 40 / 8]);
});

test("an Arabic name is joined, runs right to left, and leaves its neighbours where they are", async ({ api, host }) => {
  const event = await api.event({ max_guests: 1, questions: [TABLE] });
  await event.reply({ name: ARABIC, attending: "maybe", guests: "Ines", table: "12 B" });
  await host.emulateMedia({ media: "print" });
  const open = (printout) => host.goto(`${event.hostPage}/day/${printout}?column=table&maybes=yes`);
  const expectInOrder = async (within, words) => {
    const lefts = (await within.evaluate(measure, words)).map(({ left }) => left);
    expect(lefts, words.join(" < ")).toEqual(lefts.toSorted((one, other) => one - other));
  };
  const expectJoined = async (locator) => {
    const name = await locator.elementHandle();
    const [joined] = await name.evaluate(measure, [ARABIC]);
    await name.evaluate((element) => (element.textContent = [...element.textContent].join("\u200c")));
    const [apart] = await name.evaluate(measure, [[...ARABIC].join("\u200c")]);
    expect(joined.width).toBeLessThan(apart.width * 0.95);
  };

  await open("door-list");
  const [companion, own] = await host.locator("tbody tr").all();
  await expectInOrder(companion, ["Ines", "with", "حسن", "ليلى", "(", "maybe", ")", "12", "B"]);
  await expectInOrder(own, ["حسن", "ليلى", "(", "maybe", ")", "12", "B"]);
  await expectJoined(own.getByText(ARABIC));

  await open("badges");
  const badge = host.getByRole("listitem").filter({ hasText: ARABIC });
  for (const words of [["حسن", "ليلى"], ["12", "B"], ["Spring", "supper"]]) await expectInOrder(badge, words);
  await expectJoined(badge.getByText(ARABIC));
});

/** Where each word is drawn. It runs in the page. */
function measure(element, words) {
  return words.map((word) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(word));
    const [range, start] = [new Range(), texts.currentNode.data.indexOf(word)];
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + word.length);
    return range.getBoundingClientRect().toJSON();
  });
}
