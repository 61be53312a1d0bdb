import { setTimeout as sleep } from "node:timers/promises";

import { audit } from "./support/audit.js";
import { expect, signIn, test } from "./support/fixtures.js";
import { button, field, heading, introduce, link, PDF } from "./support/pages.js";
import { send } from "./support/script.js";

const going = (page) => expect(heading(page, "You’re going")).toBeVisible({ timeout: 60_000 });

/** Presses as a person would who reads the page. */
async function getIn(page, scripts) {
  await button(page, "Send reply").click();
  if (!scripts && (await button(page, "Send again").isVisible())) {
    await sleep(5000);
    await button(page, "Send again").click();
  }
  await going(page);
}

test.describe("with default settings", () => {
  test.use({ settings: "" });

  test("100 guests at one address all get in, while a script stores 20", async ({ api, visit }) => {
    test.setTimeout(570_000);
    const event = await api.event();
    const waiting = Array.from({ length: 100 }, (_, number) => `Guest ${number}`);
    const phone = async (scripts) => {
      const page = await visit(null, { scripts });
      for (let name; (name = waiting.pop()); ) {
        await page.goto(event.guestPage);
        await introduce(page, name);
        await getIn(page, scripts);
      }
    };
    const script = async () => {
      const statuses = [];
      for (let post = 0; post < 23; post++) {
        statuses.push(await send(event.guestPage, { from: "127.0.0.2", fields: { name: "Robot", attending: "no" } }));
        await sleep(3000);
      }
      return statuses;
    };

    const [statuses] = await Promise.all([script(), ...[true, true, true, false].map(phone)]);

    expect(statuses).toEqual([...Array(20).fill(201), 429, 429, 429]);
    expect((await event.read()).counts).toMatchObject({ going: 100, declined: 20 });
  });
});

test.describe("past a limit", () => {
  test.use({ settings: "[limits]\nsubmit.max = 1\nsign_in.min_interval = '0s'\nsign_in_unknown.max = 2" });

  test("a form of two pages with a file passes the challenge whole", async ({ api, visit }) => {
    const questions = [
      { key: "proof", kind: "file", label: "Proof" },
      { kind: "page_break" },
      { key: "note", kind: "long_text", label: "Note" },
    ];
    const event = await api.event({ questions });
    await event.reply({ name: "First", attending: "no" });
    const guest = await visit(event.guestPage);
    await introduce(guest, "Inès");
    await guest.getByLabel("Proof").setInputFiles(PDF);
    await button(guest, "Next").click();
    await guest.getByLabel("Note").fill("Two\nlines");

    await getIn(guest, true);

    expect((await event.responses())[1].answers).toMatchObject({ proof: { name: PDF.name }, note: "Two\nlines" });
  });

  test("the challenge, the spam list and the protection page are accessible", async ({ api, visit, host }) => {
    const event = await api.event();
    await event.reply({ name: "Robot", attending: "yes", _comment: "Buy now" });
    const guest = await visit(event.guestPage);
    await expect(guest.getByRole("textbox")).toHaveCount(2);
    // Without its solver the page stays, as it would on bad Wi-Fi.
    await guest.route("**/challenge.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await introduce(guest, "Inès");
    await button(guest, "Send reply").click();
    await expect(guest.getByRole("status").filter({ hasText: "nothing is lost" })).toBeFocused();
    await audit(guest, "the challenge");

    await host.goto(event.hostPage);
    await link(host, "Look through").click();
    await audit(host, "spam");
    await button(host, "Not spam: restore").click();
    await expect(host).toHaveURL(`${event.hostPage}/responses/1`);

    await host.goto("host/protection");
    await field(host, "Address or range").fill("192.0.2.0/24");
    await button(host, "Add").click();
    await expect(button(host, "Remove 192.0.2.0/24")).toBeVisible();
    await audit(host, "protection");
  });

  test("a host signs in on a new device while strangers guess", async ({ server, admin, visit }) => {
    for (const from of ["127.0.0.2", "127.0.0.3"]) {
      expect(await send(`${server.url}/sign-in`, { from, fields: { ...admin, password: "a wrong guess" } })).toBe(422);
    }
    const page = await visit("sign-in");
    await signIn(page, admin);
    await expect(page.getByRole("status")).toContainText("no robot");

    await signIn(page, admin);

    await expect(page).toHaveURL("host", { timeout: 60_000 });
  });
});
