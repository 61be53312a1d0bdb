// Guest lists and mail, with a real SMTP server.

import { audit } from "./support/audit.js";
import { ADMIN, expect } from "./support/fixtures.js";
import { follow, test } from "./support/mailbox.js";
import { button, field, group, heading, introduce, link, openTab, send, unfold } from "./support/pages.js";

const INVITED = "You’re invited";
const REMINDED = "We have not heard from you yet";
const LIST = `Name,Email,Household
Ines Müller,ines@example.org,Müller
Omar Müller,,Müller
Lina Müller,,Müller
Zoë Adler,zoe@example.org,
Noor Haddad,noor@example.org,
`;

const LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitänswitwe";
const LONG_ADDRESS = "donaudampfschifffahrtsgesellschaftskapitaenswitwe@example.org";
const LONG_EVENT = { title: `Supper for the ${LONG_WORD}`, venue: "Town hall\n1 High Street" };
/** A household, someone to tell by hand, and a bad row. */
const AWKWARD_LIST = `Name,Email,Phone,Household,Tags
${LONG_WORD},${LONG_ADDRESS},,Müller,brunch
Omar Müller,,,Müller,
Oma ${LONG_WORD},,+43 660 1234567,,
Zoë Adler,${LONG_WORD}@,,,
`;

async function previewList(host, csv) {
  await field(host, "Guest list file").setInputFiles({
    name: "guests.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(csv),
  });
  await button(host, "Preview the file").click();
  await expect(host.getByRole("region", { name: "The first rows" })).toBeVisible();
}

/** Sends what is being composed, and waits until the host is told that none of it is still on its way. */
async function sendMailing(host, title, progress) {
  await button(host, "Send or schedule").click();
  const mailing = host.locator("form").filter({ has: heading(host, title) });
  await expect(mailing.getByText(progress, { exact: true })).toBeVisible();
}

async function inviteAwkwardList(host, event) {
  await host.goto(`${event.hostPage}/guests/import`);
  await previewList(host, AWKWARD_LIST);
  await button(host, "Add to the guest list").click();
  await link(host, "Invite them").click();
  await sendMailing(host, "Invitation", /^1 sent · \d to tell by hand$/);
}

async function askForCode(page, email) {
  await field(page, "Email").fill(email);
  await button(page, "Send me a code").click();
  await expect(heading(page, "Check your mail")).toBeVisible();
}

/** Audits a page once `landmark` shows that it is the one meant. */
async function auditWith(landmark, name) {
  await expect(landmark).toBeVisible();
  await audit(landmark.page(), name);
}

const guestRow = (host, name) => host.getByRole("listitem").filter({ hasText: name });

test("a list is invited, a household replies, and only the others are reminded", async ({
  api,
  host,
  mailbox,
  visit,
}) => {
  const event = await api.event({ access: "invited" });
  await host.goto(event.hostPage);
  await openTab(host, "Guests");
  await link(host, "Import a list").click();
  await previewList(host, LIST);
  await expect(heading(host, "3 invitations found")).toBeVisible();
  await button(host, "Add to the guest list").click();
  await expect(host.getByRole("status")).toContainText("3 invitations added");

  await link(host, "Invite them").click();
  await expect(host.getByRole("status")).toContainText("3 by mail");
  await sendMailing(host, "Invitation", "3 sent");
  await expect
    .poll(() => mailbox.recipients(INVITED))
    .toEqual(["ines@example.org", "noor@example.org", "zoe@example.org"]);

  const guest = await visit();
  await follow(guest, await mailbox.receive("ines@example.org", INVITED), "Open your invitation");
  await expect(guest.getByText("Dear Ines Müller, Omar Müller and Lina Müller,")).toBeVisible();
  await group(guest, "Are you coming?").getByRole("radio", { name: "Yes" }).check();
  const members = group(guest, "Who is coming?");
  await field(members, "Ines Müller").check();
  await field(members, "Omar Müller").uncheck();
  await field(members, "Lina Müller").check();
  await send(guest);

  const confirmation = await mailbox.receive("ines@example.org", "Your reply is in");
  expect(confirmation.plain).toContain(await field(guest, "Your private link").inputValue());
  expect(confirmation.attachments).toEqual(["text/calendar"]);

  await openTab(host, "Guests");
  await expect(guestRow(host, "Ines Müller")).toContainText("Going · 2");
  await link(host, "Remind 2").click();
  await expect(host.getByRole("status")).toContainText("2 by mail");
  await sendMailing(host, "Reminder", "2 sent");
  await expect.poll(() => mailbox.recipients(REMINDED)).toEqual(["noor@example.org", "zoe@example.org"]);

  const other = await visit();
  await follow(other, await mailbox.receive("zoe@example.org", REMINDED), "Open your invitation");
  await expect(other.getByText("Dear Zoë Adler,")).toBeVisible();
  expect(mailbox.recipients(REMINDED)).not.toContain("ines@example.org");
});

test("a guest proves an address by its code, without scripts", async ({ api, mailbox, visit }) => {
  const event = await api.event({ access: "verified" });
  const page = await visit(event.guestPage, { scripts: false });
  await expect(button(page, "Send reply")).toBeHidden();
  await askForCode(page, "ines@example.org");
  const [code] = (await mailbox.receive("ines@example.org", "is your code")).subject.match(/^\d{6}\b/);

  await field(page, "Code").fill(code === "123456" ? "654321" : "123456");
  await button(page, "Confirm my address").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await field(page, "Code").fill(code);
  await button(page, "Confirm my address").click();
  await expect(page.getByText("Replying as ines@example.org")).toBeVisible();

  // This device stays verified, and no other is.
  await page.goto(event.guestPage);
  await introduce(page, "Ines");
  await send(page);
  expect(await event.responses()).toMatchObject([{ name: "Ines", email: "ines@example.org", status: "going" }]);
  const stranger = await visit(event.guestPage, { scripts: false });
  await expect(button(stranger, "Send me a code")).toBeVisible();
  await expect(button(stranger, "Send reply")).toBeHidden();
});

test.describe("accessibility", () => {
  test("a host's guest list", async ({ api, host }) => {
    await api.event({ title: "Last year" });
    const event = await api.event(LONG_EVENT);
    await host.goto(`${event.hostPage}/guests`);
    await auditWith(heading(host, "Invite people by name"), "an empty guest list");
    await link(host, "Import a list").click();
    await auditWith(heading(host, "From an earlier event"), "importing");
    await previewList(host, AWKWARD_LIST);
    await auditWith(heading(host, "1 row needs your eye"), "the import's preview");
    await button(host, "Add to the guest list").click();
    await auditWith(link(host, "Invite them"), "imported");
    await link(host, "See the guest list").click();
    await auditWith(host.getByRole("search"), "the guest list");
    await link(host, "Print cards").click();
    await auditWith(heading(host, "Invitation cards"), "cards");
    await link(host, "Back to the list").click();
    await guestRow(host, LONG_ADDRESS).getByRole("link").click();
    await unfold(host, "Revoke or remove");
    await auditWith(field(host, "Their private link"), "an invitation");
    await link(host, "Back to the list").click();
    await link(host, "Add a guest").click();
    await button(host, "Save").click();
    await auditWith(host.getByRole("alert"), "a new guest, refused");
  });

  test("a host's messages", async ({ api, host }) => {
    const event = await api.event(LONG_EVENT);
    await host.goto(`${event.hostPage}/messages`);
    await auditWith(heading(host, "Never chase anyone by hand"), "no messages");
    await link(host, "Write a message").click();
    await button(host, "Preview").click();
    await auditWith(host.getByRole("alert"), "a message, refused");

    await inviteAwkwardList(host, event);
    await link(host, "Remind those who have not replied").click();
    await field(host, "Send at").fill("2099-05-01T09:00");
    await auditWith(host.getByRole("status"), "a reminder's preview");
    await button(host, "Send or schedule").click();
    await auditWith(button(host, "Call it off"), "messages, sent and scheduled");
    await link(host, "People to tell").click();
    await host.getByText("The message", { exact: true }).first().click();
    await auditWith(button(host, "Save the ticks"), "people to tell");
    await openTab(host, "Guests");
    await auditWith(host.getByRole("search"), "the guest list, invited");
  });

  test("the test mail and a forgotten password", async ({ host, mailbox, visit }) => {
    await host.goto("host/organization");
    await button(host, "Send a test to me").click();
    await auditWith(host.getByText("The mail server took a test"), "the organization");

    const page = await visit("sign-in");
    await link(page, "I forgot my password").click();
    await auditWith(button(page, "Mail me a link"), "asking for a reset");
    await field(page, "Email").fill(ADMIN.email);
    await button(page, "Mail me a link").click();
    await auditWith(page.getByText("a link is on its way"), "a reset, sent");
    await page.goto((await mailbox.receive(ADMIN.email, "/reset/")).plain.match(/http\S+\/reset\/\S+/)[0]);
    await button(page, "Save and sign in").click();
    await auditWith(page.getByRole("alert"), "a new password, refused");
  });

  test("a household's invitation, pending and then cancelled", async ({ api, host, mailbox, visit }) => {
    const event = await api.event({ ...LONG_EVENT, approval: true });
    await inviteAwkwardList(host, event);
    const invitation = await mailbox.receive(LONG_ADDRESS, INVITED);
    const page = await visit();
    await follow(page, invitation, "Open your invitation");
    await auditWith(group(page, "Who is coming?"), "a household's invitation");

    const asker = await visit(event.guestPage);
    await auditWith(asker.getByText("The host approves each request"), "an event with approval");
    await introduce(asker, LONG_WORD);
    await send(asker, "Your request is in");
    await audit(asker, "pending");

    await openTab(host, "Settings");
    await link(host, "Cancel the event…").click();
    await field(host, "Your message to guests").fill(`The ${LONG_WORD} is ill.`);
    await audit(host, "cancelling");
    await button(host, "Cancel the event and tell guests").click();
    await mailbox.receive(LONG_ADDRESS, "is ill.");
    await asker.reload();
    await auditWith(asker.getByText("is ill."), "a reply to a cancelled event");
    await asker.goto(event.guestPage);
    await auditWith(asker.getByText("is ill."), "a cancelled event");

    await follow(page, invitation, "Unsubscribe");
    await button(page, "Unsubscribe").click();
    await auditWith(heading(page, "You are unsubscribed"), "unsubscribed");
  });

  test("ways in, and help", async ({ api, mailbox, visit }) => {
    const page = await visit((await api.event({ title: "Private", access: "invited" })).guestPage);
    await auditWith(heading(page, "By invitation only"), "by invitation only");
    await link(page, "I lost my link").click();
    await auditWith(button(page, "Mail my link"), "a lost link");

    await page.goto((await api.event({ ...LONG_EVENT, access: "verified" })).guestPage);
    await auditWith(button(page, "Send me a code"), "an event for verified guests");
    await askForCode(page, LONG_ADDRESS);
    await audit(page, "entering a code");
    await follow(page, await mailbox.receive(LONG_ADDRESS, "is your code"), "Confirm my address");
    await auditWith(heading(page, "Confirm your address"), "confirming by link");
    await button(page, "Confirm my address").click();
    await auditWith(page.getByText(`Replying as ${LONG_ADDRESS}`), "verified");
    await link(page, "Message the host").click();
    await button(page, "Send message").click();
    await auditWith(page.getByRole("alert"), "a message to the host, refused");
  });
});

test("opening every link of a mail, and the links on those pages, with scripts running, changes nothing", async ({
  api,
  host,
  mailbox,
  visit,
}) => {
  const event = await api.event({ access: "verified" });
  await host.goto(`${event.hostPage}/guests/import`);
  await previewList(host, LIST);
  await button(host, "Add to the guest list").click();
  await link(host, "Invite them").click();
  await sendMailing(host, "Invitation", "3 sent");
  const guest = await visit();
  await follow(guest, await mailbox.receive("zoe@example.org", INVITED), "Open your invitation");
  await group(guest, "Are you coming?").getByRole("radio", { name: "Yes" }).check();
  await send(guest);
  await host.goto(`${event.hostPage}/messages/new?kind=reminder`);
  await sendMailing(host, "Reminder", "1 sent");
  await askForCode(await visit(event.guestPage), "omar@example.org");
  const code = await mailbox.receive("omar@example.org", "is your code");
  const mails = [
    code,
    await mailbox.receive("noor@example.org", INVITED),
    await mailbox.receive("zoe@example.org", "Your reply is in"),
    await mailbox.receive("zoe@example.org", "A reminder"),
  ];

  const scanner = await visit();
  const methods = new Set();
  scanner.on("request", (request) => methods.add(request.method()));
  const isOurPage = (url) => url.startsWith(`${new URL(host.url()).origin}/`) && !url.endsWith(".ics");
  const inMail = new Set(mails.flatMap(({ plain }) => plain.match(/http\S+/g)).filter(isOurPage));
  const onPages = new Set();
  for (const url of inMail) {
    await scanner.goto(url);
    for (const href of await scanner.locator("a[href]").evaluateAll((links) => links.map((each) => each.href))) {
      if (isOurPage(href) && !inMail.has(href)) onPages.add(href);
    }
  }
  for (const url of onPages) await scanner.goto(url);

  expect(inMail.size).toBeGreaterThanOrEqual(6);
  expect(onPages.size).toBeGreaterThan(0);
  expect([...methods]).toEqual(["GET"]);
  expect((await event.read()).counts).toMatchObject({ going: 1, declined: 0 });
  await follow(scanner, code, "Confirm my address");
  await button(scanner, "Confirm my address").click();
  await expect(scanner.getByText("Replying as omar@example.org")).toBeVisible();
});
