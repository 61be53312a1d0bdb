// A right-to-left name among left-to-right words: where the browser really draws each letter.

import { ADMIN, expect } from "./support/fixtures.js";
import { test } from "./support/mailbox.js";
import { button, field, link } from "./support/pages.js";

const [LAYLA, HASAN, OMAR] = ["ليلى", "حسن", "عمر"];
const NAME = `${LAYLA} ${HASAN}`;

/** The pieces as they stand on the screen, from left to right. Each is found after the one before it. */
function drawnOrder(element, pieces) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let [node, from] = [walker.nextNode(), 0];
  const placed = pieces.map((piece) => {
    while (node.data.indexOf(piece, from) < 0) [node, from] = [walker.nextNode(), 0];
    const range = new Range();
    range.setStart(node, node.data.indexOf(piece, from));
    range.setEnd(node, (from = range.startOffset + piece.length));
    return { piece, left: range.getBoundingClientRect().left };
  });
  return placed.sort((one, other) => one.left - other.left).map(({ piece }) => piece);
}

async function expectGreeting(page) {
  const greeting = page.locator("p", { hasText: "Dear" });
  const drawn = await greeting.evaluate(drawnOrder, ["Dear", LAYLA, HASAN, ",", OMAR, "and", "Tim"]);
  expect(drawn).toEqual(["Dear", HASAN, LAYLA, ",", OMAR, "and", "Tim"]);
}

test("an Arabic name leaves its neighbours in place, on pages and in mail", async ({ api, host, mailbox, visit }) => {
  const event = await api.event({ notify: "each", theme: "gala" });
  const list = `Name,Email,Household\n${NAME},layla@example.org,A\n${OMAR},,A\nTim,,A\n`;
  await host.goto(`${event.hostPage}/guests/import`);
  await field(host, "Guest list file").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await button(host, "Preview the file").click();
  await button(host, "Add to the guest list").click();
  await link(host, "Invite them").click();
  await button(host, "Send or schedule").click();

  const page = await visit();
  await page.setContent((await mailbox.receive("layla@example.org", "You’re invited")).html);
  await expectGreeting(page);
  await link(page, "Open your invitation").click();
  await expectGreeting(page);

  await page.goto((await event.reply({ name: NAME, email: "7@example.org", attending: "yes" })).url);
  const row = page.locator(".party li");
  expect(await row.evaluate(drawnOrder, [LAYLA, HASAN, "7", "@example"])).toEqual([HASAN, LAYLA, "7", "@example"]);

  await page.goto("about:blank");
  await page.setContent((await mailbox.receive(ADMIN.email, "A new reply")).html);
  const line = page.locator("p", { hasText: "going" });
  expect(await line.evaluate(drawnOrder, [LAYLA, HASAN, ":", "going", "1"])).toEqual([HASAN, LAYLA, ":", "going", "1"]);
});

test("no theme spaces out or slants Arabic letters, which would break their joins", async ({ api, visit }) => {
  const page = await visit();
  for (const theme of ["gala", "garden", "neon", "studio"]) {
    await page.goto((await api.event({ theme, title: NAME })).guestPage);
    const title = page.getByRole("heading", { level: 1 });
    await expect(title).toHaveCSS("letter-spacing", "normal");
    await expect(title).toHaveCSS("font-style", "normal");
    expect(await title.evaluate(drawnOrder, [LAYLA, HASAN])).toEqual([HASAN, LAYLA]);
  }
});
