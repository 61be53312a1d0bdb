// The week of the event: helpers' links, changes since, missing answers and people.

import { audit } from "./support/audit.js";
import { MODES, expect, test } from "./support/fixtures.js";
import { button, field, group, heading, link, openTab } from "./support/pages.js";

const options = (...labels) => labels.map((label) => ({ label }));

const QUESTIONS = [
  { key: "meal", kind: "radio", label: "Main course", per_person: true, options: options("Beef", "Fish", "Vegan") },
  { key: "allergies", kind: "short_text", label: "Allergies", per_person: true },
  { key: "stop", kind: "radio", label: "Pick-up", options: options("Station", "Church") },
];

async function supper(api) {
  const event = await api.event({ max_guests: 2, questions: QUESTIONS });
  const party = { guests: "Mei", meal: "fish", "meal.1": "vegan", "allergies.1": "peanuts", stop: "station" };
  const ines = await event.reply({ name: "Ines", email: "ines@example.org", attending: "yes", ...party });
  return { event, ines };
}

const total = (page, label) => page.getByRole("row").filter({ has: page.getByRole("rowheader", { name: label }) });

test("the cook's link stays live, shares the changes, and goes dark when revoked", async ({ api, host, visit }) => {
  const { event } = await supper(api);
  await host.goto(event.hostPage);
  await openTab(host, "The day");
  await host.getByRole("link", { name: "For the cook" }).click();
  await expect(group(host, "What they see").getByRole("checkbox", { checked: true })).toHaveCount(2);
  await audit(host, "A new link");
  await button(host, "Make the link").click();
  const url = await field(host, "The link for Kitchen").inputValue();
  await field(host, "What has just happened?").fill("Sent to the caterer");
  await field(host, "Show the changes on the link for Kitchen").check();
  await button(host, "Mark this moment").click();
  await expect(host.getByText("Nothing has changed.")).toBeVisible();

  const cook = await visit();
  await cook.clock.install();
  await cook.goto(url);
  await expect(total(cook, "Beef")).toHaveText("Beef0");
  await event.reply({ name: "Omar", attending: "yes", meal: "beef" });
  await cook.clock.fastForward(30_000);
  await expect(total(cook, "Beef")).toHaveText("Beef1");
  await audit(cook, "The cook's list");
  await link(cook, "What has changed").click();
  await expect(heading(cook, "1 more person")).toBeVisible();
  await expect(cook.getByText(/Omar|Ines/)).toHaveCount(0);
  await audit(cook, "The cook's changes");

  await host.reload();
  await expect(link(host, "Omar")).toBeVisible();
  await audit(host, "The host's changes");
  await openTab(host, "The day");
  await audit(host, "The day");
  await link(host, "Change or revoke").click();
  await button(host, "Revoke the link for Kitchen").click();
  await expect(field(host, "The link for Kitchen")).toHaveCount(0);
  await cook.clock.fastForward(30_000);
  await expect(cook.getByText("This link has been revoked.")).toBeVisible();
});

for (const { scripts, mode } of MODES) {
  test(`a guest answers just what is missing, ${mode}`, async ({ api, host, visit }) => {
    const { event, ines } = await supper(api);
    const train = { key: "train", kind: "radio", label: "By train?", required: true, options: options("Yes", "No") };
    const which = { key: "which", kind: "short_text", label: "Which train?", required: true };
    await event.change({
      questions: [
        ...QUESTIONS,
        { ...train, show_if: { question: "stop", is: "station" } },
        { ...which, show_if: { question: "train", is: "yes" } },
      ],
    });
    await host.goto(event.hostPage);
    await link(host, "Ask for what is missing").click();
    await expect(field(host, "The link for Ines")).toHaveValue(`${ines.url}/missing`);
    if (scripts) await audit(host, "Missing answers");

    const guest = await visit(ines.url, { scripts });
    await link(guest, "Answer now").click();
    await expect(guest.getByRole("group")).toHaveCount(1);
    await expect(field(guest, "Which train?")).toBeVisible({ visible: !scripts });
    await group(guest, "By train?").getByRole("radio", { name: "Yes" }).check();
    await button(guest, "Save reply").click();
    await expect(guest.getByRole("alert")).toContainText("Which train?");
    if (scripts) await audit(guest, "What is missing");
    await field(guest, "Which train?").fill("The 17:40");
    await button(guest, "Save reply").click();

    await expect(heading(guest, "You’re going")).toBeVisible();
    expect(await event.responses()).toMatchObject([
      { answers: { stop: "station", train: "yes", which: "The 17:40" }, guests: [{ name: "Mei" }] },
    ]);
  });
}

test("a host finds a person and sees their history", async ({ api, host }) => {
  await supper(api);
  const walk = await api.event({ title: "Autumn walk" });
  await walk.reply({ name: "Ines", email: "ines@example.org", attending: "maybe" });

  await host.goto("host/people");
  await audit(host, "People");
  await field(host, "Name or email address").fill("ines");
  await button(host, "Search").click();
  await host.getByRole("link", { name: "ines@example.org" }).click();

  await expect(host.getByRole("listitem")).toHaveText([/Autumn walk.*Maybe/s, /Spring supper.*with Mei.*Going/s]);
  await audit(host, "A history");
});
