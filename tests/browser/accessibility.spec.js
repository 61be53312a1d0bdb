// Every page, in the states that change its look. A new page belongs in one of these walks.

import { audit } from "./support/audit.js";
import { Builder } from "./support/builder.js";
import { ADMIN, expect, signIn, test } from "./support/fixtures.js";
import { button, field, heading, introduce, link, PDF, send, unfold, withdraw } from "./support/pages.js";

const LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitänswitwe";
const options = [
  { key: "a", label: "Fish", capacity: 1 },
  { key: "b", label: LONG_WORD, capacity: 9 },
];
const PLAIN_KINDS = [
  "heading",
  "text",
  "short_text",
  "long_text",
  "email",
  "phone",
  "url",
  "number",
  "date",
  "time",
  "address",
  "consent",
  "file",
];

/** An event with every kind of question. */
const EVERYTHING = {
  title: `Supper for the ${LONG_WORD}`,
  description: "## Programme\n\nBring **friends**, and [read more](https://example.org).\n\n- Soup\n- Songs",
  venue: "Town hall\n1 High Street",
  closing_message: "See you **there**.",
  closes_at: "2099-05-01T12:00",
  capacity: 2,
  max_guests: 1,
  questions: [
    { key: "meal", kind: "radio", label: "Meal", per_person: true, other: true, options },
    {
      key: "sides",
      kind: "checkboxes",
      label: "Sides",
      max: 2,
      options,
      show_if: { question: "attending", is_not: "no" },
    },
    { key: "drink", kind: "select", label: "Drink", other: true, options },
    { key: "mood", kind: "scale", label: "Mood", min: 0, max: 10, min_label: "Low", max_label: "High" },
    ...PLAIN_KINDS.map((kind) => ({ key: `a_${kind}`, kind, label: `A ${kind}`, help: "Some *help*." })),
    { key: "paid", kind: "consent", label: "Paid", host_only: true },
    { key: "table", kind: "short_text", label: "Table", host_only: true, per_person: true },
  ],
};

async function withReplies(api) {
  const event = await api.event(EVERYTHING);
  const answers = { meal: "a", "meal.1": "b", mood: "7", a_number: "3", a_long_text: LONG_WORD, a_consent: "yes" };
  await event.reply({ name: LONG_WORD, email: "ines@example.org", attending: "yes", guests: "Omar", ...answers });
  for (const attending of ["yes", "maybe", "no"])
    await event.reply({ name: "Zoë", email: "zoe@example.org", attending });
  return event;
}

async function auditRefusal(page, name) {
  await expect(page.getByRole("alert")).toBeVisible();
  await audit(page, `${name}, refused`);
}

async function auditAt(page, url) {
  expect((await page.goto(url)).status(), url).toBe(200);
  await audit(page, new URL(page.url()).pathname);
}

test("setting up and signing in", async ({ server, visit }) => {
  const page = await visit();
  await auditAt(page, "sign-in");
  await page.goto(server.setupLink);
  await button(page, "Set up").click();
  await auditRefusal(page, "set-up");

  server.run(["user", "add", ADMIN.email, "--admin"], ADMIN.password);
  await page.goto("sign-in");
  await signIn(page, { ...ADMIN, password: "not the password" });
  await auditRefusal(page, "sign-in");
  await signIn(page, ADMIN);
  await expect(heading(page, "Plan your first event")).toBeVisible();
  await audit(page, "an empty home");
  await page.goto("e/nothing");
  await audit(page, "not found");
});

test("an event's pages for guests", async ({ api, visit }) => {
  const event = await api.event(EVERYTHING);
  const page = await visit(event.guestPage);
  await audit(page, "the invitation");
  await introduce(page, LONG_WORD, { email: "wrong", guests: ["Omar"] });
  await page.getByLabel("A file").setInputFiles(PDF);
  await page.getByLabel("A number").fill("many");
  await page.getByLabel("Remember my reply").check();
  await button(page, "Send reply").click();
  await auditRefusal(page, "the invitation");

  await field(page, "Email (optional)").fill("ines@example.org");
  await page.getByLabel("A number").fill("3");
  await send(page);
  const privatePage = page.url();
  await audit(page, "going");
  await auditAt(page, (await event.reply({ name: "Zoë", attending: "yes" })).url);
  await auditAt(page, (await event.reply({ name: "Noor", attending: "maybe" })).url);
  await auditAt(page, `${privatePage}/edit`);
  await page.goto(privatePage);
  await withdraw(page);
  await audit(page, "declined");
  await event.change({ closed: true });
  await page.goto(event.guestPage);
  await expect(link(page, "See your reply")).toBeVisible();
  await audit(page, "closed, on a remembered device");
});

test("a form of several pages", async ({ api, visit }) => {
  const form = await api.form({
    questions: [
      { kind: "short_text", label: "One" },
      { kind: "page_break", label: "More" },
      { kind: "date", label: "Two" },
    ],
  });
  const page = await visit(form.guestPage);
  await audit(page, "the first page");
  await button(page, "Next").click();
  await expect(heading(page, "More")).toBeVisible();
  await audit(page, "the last page");
  await send(page, "Thank you");
  await audit(page, "received");
});

test("a host's own pages", async ({ api, host }) => {
  await api.event(EVERYTHING);
  const draft = await api.form({ published: false });
  await host.reload();
  await unfold(host, "Account");
  await audit(host, "home");
  for (const path of ["organization", "import", "new/form"]) await auditAt(host, `host/${path}`);
  for (const tab of ["", "/responses"]) await auditAt(host, draft.hostPage + tab);
  await host.goto("host/new/event");
  await button(host, "Create and choose questions").click();
  await auditRefusal(host, "a new event");
});

test("an event's results", async ({ api, host }) => {
  const event = await withReplies(api);
  const [{ id }] = await event.responses();
  for (const tab of ["", `/responses/${id}`, `/responses/${id}/edit`, "/responses?answer=meal:is:a", "/responses"])
    await auditAt(host, event.hostPage + tab);
  await field(host, "Choose all on this page").check();
  await button(host, "Delete…").click();
  await expect(heading(host, "Delete 4 replies?")).toBeVisible();
  await audit(host, "deleting replies");
});

test("an event's settings and builder", async ({ api, host }) => {
  const event = await api.event(EVERYTHING);
  for (const tab of ["/settings", "/delete", "/preview"]) await auditAt(host, event.hostPage + tab);

  await event.change({ questions: EVERYTHING.questions.slice(0, 4) });
  const builder = await Builder.open(host, event);
  await builder.press("Remove: Drink");
  await audit(host, "the builder, after a removal");
  await builder.edit("Sides");
  await builder.press("Add a condition");
  for (const fold of ["Paste a list", "Make time slots"]) await unfold(builder.card, fold);
  await audit(host, "the builder, with a choice open");
  await builder.edit("Mood");
  await field(builder.card, "To").fill("99");
  await builder.press("Done");
  await auditRefusal(host, "the builder");
});
