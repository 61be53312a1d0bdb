// Inviting a member, sharing an event with them, an authenticator app, and a sign-in that lapses.

import { createHmac } from "node:crypto";

import { audit } from "./support/audit.js";
import { ADMIN, expect, signIn, test } from "./support/fixtures.js";
import { button, field, heading, link, openTab, unfold } from "./support/pages.js";

const BEN = { email: "ben@example.org", password: "another long password" };

/** What an authenticator app with this key shows. */
function code(key) {
  const digits = [...key].map((letter) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(letter));
  const bytes = digits.map((digit) => digit.toString(2).padStart(5, "0")).join("").match(/.{8}/g);
  const step = Buffer.alloc(8);
  step.writeUInt32BE(Math.floor(Date.now() / 30_000), 4);
  const mac = createHmac("sha1", Buffer.from(bytes.map((bits) => parseInt(bits, 2)))).update(step).digest();
  return `${(mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6}`.padStart(6, "0");
}

test("an invited host views a shared event, and is removed again", async ({ api, host, visit }) => {
  test.slow();
  const event = await api.event();
  await event.reply({ name: "Ines Costa", attending: "yes" });
  await unfold(host, "Admin");
  await audit(host, "the admin's menu");
  await link(host, "Team").click();
  await field(host, "Their email (optional)").fill(BEN.email);
  await button(host, "Invite").click();
  const ben = await visit(await field(host, `The link for ${BEN.email}`).inputValue());
  await audit(host, "the team");
  await audit(ben, "joining");
  await field(ben, "Choose a password").fill(BEN.password);
  await button(ben, "Join").click();
  await expect(heading(ben, "Plan your first event")).toBeVisible();

  await host.goto(event.hostPage);
  await link(host, "Hosts").click();
  await audit(host, "sharing");
  await button(host, "Share").click();
  await expect(field(host, `Role of ${BEN.email}`)).toHaveValue("viewer");
  await audit(host, "hosts");
  await ben.reload();
  await ben.getByRole("link", { name: "View only" }).click();
  await openTab(ben, "Replies");
  await audit(ben, "a viewer's replies");
  await link(ben, "Ines Costa").click();
  await expect(heading(ben, "History")).toBeVisible();
  await expect(ben.locator("main :is(button, input)")).toHaveCount(0);

  await host.goto("host/team");
  await host.getByRole("link", { name: BEN.email }).click();
  await button(host, "Make a password link").click();
  await expect(field(host, "Their link to choose a new password")).toBeFocused();
  await unfold(host, "Remove from the team");
  await audit(host, "a member");
  await button(host, "Remove this member").click();
  await link(host, "Audit log").click();
  await expect(host.getByText(`Removed ${BEN.email}`)).toBeVisible();
  await audit(host, "the audit log");
  await ben.reload();
  await expect(heading(ben, "Sign in")).toBeVisible();
});

test("a member sets up an authenticator app, and signs in with a recovery code", async ({ host, visit }) => {
  test.slow();
  await unfold(host, "Account");
  await link(host, "Password and sign-ins").click();
  await link(host, "Set up an app").click();
  await audit(host, "setting up an app");
  await field(host, "The code that it shows").fill(code(await field(host, "Or enter this key").inputValue()));
  await field(host, "Your password").fill(ADMIN.password);
  await button(host, "Switch on").click();
  const [recovery] = (await field(host, "Recovery codes").inputValue()).split("\n");
  await audit(host, "recovery codes");

  const phone = await visit("host/team");
  await signIn(phone, ADMIN);
  await field(phone, "Code").fill(recovery);
  await audit(phone, "the code");
  await button(phone, "Sign in").click();
  await expect(phone).toHaveURL("host/team");

  await link(host, "I have kept them").click();
  await audit(host, "the account");
  await host.getByRole("button", { name: "End the sign-in" }).click();
  await link(host, "Recovery codes, or switch off").click();
  await expect(host.getByText("9 recovery codes")).toBeVisible();
  await audit(host, "an app in use");
  await phone.reload();
  await expect(heading(phone, "Sign in")).toBeVisible();
});

test("what a host typed outlasts their sign-in", async ({ api, host }) => {
  const event = await api.event();
  await host.goto(`${event.hostPage}/settings`);
  await field(host, "Title").fill("Summer supper");
  await host.context().clearCookies();
  await field(host, "Title").press("Enter");
  await expect(heading(host, "You have been signed out")).toBeVisible();
  await audit(host, "a lapsed sign-in");

  const [tab] = await Promise.all([host.context().waitForEvent("page"), host.getByText("Sign in again").click()]);
  await signIn(tab, ADMIN);
  await expect(tab).toHaveURL("host");
  host.on("dialog", (dialog) => dialog.accept());
  await button(host, "Send it again").click();

  await expect(host.getByText("Your settings are saved")).toBeVisible();
  expect((await event.read()).title).toBe("Summer supper");
});
