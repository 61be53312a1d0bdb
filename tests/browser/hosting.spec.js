import { Builder } from "./support/builder.js";
import { rowsOf } from "./support/exports.js";
import { ADMIN, expect, signIn, test } from "./support/fixtures.js";
import {
  button,
  expectExports,
  exported,
  field,
  headcount,
  heading,
  introduce,
  link,
  openTab,
  send,
  unfold,
} from "./support/pages.js";

test("a new install goes from its set-up link to an export", async ({ server, visit }) => {
  const host = await visit(server.setupLink);
  await field(host, "Organization").fill("Riverside Choir");
  await field(host, "Email").fill(ADMIN.email);
  await field(host, "Password").fill(ADMIN.password);
  await button(host, "Set up").click();

  await link(host, "Create an event").click();
  await expect(field(host, "Time zone")).toHaveValue("Europe/Vienna");
  const builder = await Builder.create(host, {
    Title: "Spring concert",
    "Start date": "2099-05-06",
    "Start time": "18:00",
    Venue: "Town hall",
    Capacity: "40",
    "Plus-ones": "1",
  });
  await builder.add("Long text", "Anything else?");
  const guestPage = await builder.publish();

  const guest = await visit(guestPage);
  await expect(heading(guest, "Spring concert")).toBeVisible();
  await expect(guest.getByRole("main")).toContainText(/Riverside Choir.*Wednesday 6 May 2099.*18:00.*Town hall/s);
  await introduce(guest, "Inès Müller", { email: "ines@example.org", guests: ["Omar"] });
  await guest.getByLabel("Anything else?").fill('Two lines,\nand a "quote"');
  await send(guest);

  await host.reload();
  await expect(headcount(host)).toContainText("2 going of 40 seats");
  await openTab(host, "Replies");
  await expectExports(host, "reply", [
    {
      Name: "Inès Müller",
      Email: "ines@example.org",
      Status: "going",
      People: "2",
      Guests: "Omar",
      "Anything else?": 'Two lines,\nand a "quote"',
    },
  ]);

  await guest.goto(server.setupLink);
  await expect(heading(guest, "Nothing here")).toBeVisible();
});

test("signing out locks the host's pages, and signing in leads back", async ({ api, host }) => {
  const event = await api.event();
  await unfold(host, "Account");
  await button(host, "Sign out").click();
  await expect(heading(host, "Sign in")).toBeVisible();

  await host.goto(event.hostPage);
  await signIn(host, { ...ADMIN, password: "not the password" });
  await expect(host.getByRole("alert")).toContainText("That email address and password do not match.");
  await signIn(host, ADMIN);
  await expect(host).toHaveURL(event.hostPage);
});

test("a host finds replies, notes a table number, exports what is found and deletes it", async ({
  api,
  host,
  visit,
}) => {
  const event = await api.event({
    max_guests: 1,
    questions: [{ key: "table", kind: "short_text", label: "Table", host_only: true }],
  });
  const ines = await event.reply({ name: "Inès", attending: "yes", guests: "Zoë Müller" });
  await event.reply({ name: "Omar", attending: "no" });
  await host.goto(`${event.hostPage}/responses`);

  await host.getByRole("searchbox").fill("zoe MULLER");
  await button(host, "Search").click();
  await expect(host.getByRole("rowheader")).toHaveText([/Inès/]);

  await host.waitForLoadState();
  await field(host, "Table: Inès").fill("Balcony");
  await field(host, "Table: Inès").blur();
  await expect(host.getByRole("status").filter({ hasText: "Saved" })).toBeVisible();
  await expectExports(host, "reply", [{ Name: "Inès", Table: "Balcony" }]);
  expect(await (await visit(ines.url)).content()).not.toContain("Balcony");

  await host.reload();
  await field(host, "Choose all on this page").check();
  await button(host, "Delete…").click();
  await expect(heading(host, "Delete 1 reply?")).toBeVisible();
  await button(host, "Delete for good").click();
  await link(host, "Show all").click();
  await expect(host.getByRole("rowheader")).toHaveText([/Omar/]);
});

test("a form's export does not pass off a withdrawn reply as one that counts", async ({ api, host, visit }) => {
  const form = await api.form({ ask_name: true });
  await form.reply({ name: "Inès" });
  const guest = await visit((await form.reply({ name: "Omar" })).url);
  await unfold(guest, "Take your reply back?");
  await button(guest, "Withdraw my reply").click();
  await expect(heading(guest, "Your reply is withdrawn")).toBeVisible();

  await host.goto(`${form.hostPage}/responses`);
  const rows = await rowsOf(await exported(host, "CSV, a row for each reply"));
  expect(rows.filter((row) => row.Withdrawn !== "withdrawn")).toMatchObject([{ Name: "Inès" }]);
});

test("a host adds a reply, copies its link and sees its history", async ({ api, host }) => {
  const event = await api.event();
  await host.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await host.goto(`${event.hostPage}/responses`);
  await link(host, "Add a reply").click();
  await host.getByRole("radio", { name: "Maybe" }).check();
  await field(host, "Name").fill("Inès");
  await button(host, "Save reply").click();

  await link(host, "Edit reply").click();
  await host.getByRole("radio", { name: "Yes" }).check();
  await button(host, "Save reply").click();
  await unfold(host, "changed by");
  await expect(host.getByText("Until then it read Maybe")).toBeVisible();

  await button(host, "Copy").click();
  await expect(button(host, "Copied")).toBeVisible();
  expect(await event.responses()).toMatchObject([
    { status: "going", url: await host.evaluate(() => navigator.clipboard.readText()) },
  ]);
});
