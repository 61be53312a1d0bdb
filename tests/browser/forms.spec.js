// Three forms that a club needs, each made with the builder alone, answered with scripts and without, and read back.

import { unzipSync } from "fflate";

import { Builder } from "./support/builder.js";
import { expect, test } from "./support/fixtures.js";
import {
  button,
  expectChart,
  expectExports,
  exported,
  field,
  group,
  headcount,
  heading,
  introduce,
  link,
  openTab,
  PDF,
  send,
} from "./support/pages.js";

test("a supper with a meal for each person", async ({ host, visit }) => {
  await link(host, "New event").click();
  const builder = await Builder.create(host, { Title: "Harvest supper", "Start date": "2099-10-03", "Plus-ones": "2" });
  await builder.add("One choice", "Meal", {
    options: ["Fish", "Risotto", "Curry"],
    tick: ["Required", "Ask each person"],
  });
  await builder.add("Dropdown", "Spice", {
    options: ["Mild", "Hot"],
    tick: ["Required", "Ask each person"],
    onlyIf: ["Meal", "is", "Curry"],
  });
  const guestPage = await builder.publish();

  await test.step("with scripts, each person's questions appear at once", async () => {
    const guest = await visit(guestPage);
    await introduce(guest, "Inès");
    await expect(group(guest, "Meal")).toHaveCount(1);
    await field(guest, "Guest 1").fill("Omar");
    await group(guest, "Meal Inès").getByLabel("Fish").check();
    await group(guest, "Meal Omar").getByLabel("Curry").check();
    await expect(guest.getByLabel("Spice Inès")).toBeHidden();
    await guest.getByLabel("Spice Omar").selectOption("Hot");
    await send(guest);
  });

  await test.step("without scripts, an answer that does not apply is dropped", async () => {
    const guest = await visit(guestPage, { scripts: false });
    await introduce(guest, "Zoë", { guests: ["Kwame"] });
    await expect(guest.getByLabel("Spice You")).toHaveAccessibleDescription("Only if “Meal” is “Curry”.");
    await group(guest, "Meal You").getByLabel("Fish").check();
    await guest.getByLabel("Spice You").selectOption("Mild");
    await group(guest, "Meal Guest 1").getByLabel("Fish").check();
    await send(guest);
  });

  await test.step("someone who declines chooses no meal", async () => {
    const guest = await visit(guestPage);
    await introduce(guest, "Noor", { attending: "No" });
    await expect(group(guest, "Meal")).toHaveCount(0);
    await send(guest, "You’re not coming");
  });

  await host.reload();
  await expect(headcount(host)).toContainText("4 going");
  await expectChart(host, "Meal", { Fish: 3, Risotto: 0, Curry: 1 });
  await expectChart(host, "Spice", { Mild: 0, Hot: 1 });
  await openTab(host, "Replies");
  await expectExports(host, "reply", [
    { Name: "Inès", People: "2", Meal: "Inès: Fish\nOmar: Curry", Spice: "Omar: Hot" },
    { Name: "Zoë", People: "2", Meal: "Zoë: Fish\nKwame: Fish", Spice: "" },
    { Name: "Noor", Status: "declined", Meal: "" },
  ]);

  await openTab(host, "Overview");
  await link(host, "Fish").click();
  await expectExports(host, "person", [
    { Name: "Inès", "Party of": "Inès", Meal: "Fish" },
    { Name: "Zoë", "Party of": "Zoë", Meal: "Fish" },
    { Name: "Kwame", "Party of": "Zoë", Meal: "Fish" },
  ]);
});

test("a volunteer rota with time slots and places", async ({ host, visit }) => {
  await link(host, "New form").click();
  const builder = await Builder.create(host, { Title: "Fair rota" });
  await builder.add("Checkboxes", "Gate", { slots: { from: "16:00", to: "19:00", minutes: 60, places: 1 } });
  await builder.add("Checkboxes", "Bar", { slots: { from: "16:30", to: "19:30", minutes: 90, places: 2 } });
  const guestPage = await builder.publish();
  const slot = (page, post, time) => group(page, post).getByRole("checkbox", { name: time });
  const [quick, slow] = [await visit(guestPage), await visit(guestPage, { scripts: false })];

  await test.step("with scripts, overlapping slots are refused", async () => {
    await quick.getByLabel("Your name").fill("Inès");
    await slot(quick, "Gate", "16:00–17:00 1 left").check();
    await slot(quick, "Bar", "16:30–18:00 2 left").check();
    await button(quick, "Send reply").click();
    await expect(quick.getByRole("alert")).toContainText("“16:00–17:00” and “16:30–18:00” overlap.");
    await slot(quick, "Bar", "16:30–18:00").uncheck();
    await slot(quick, "Bar", "18:00–19:30").check();
    await send(quick, "Thank you");
  });

  await test.step("without scripts, a place that went in the meantime is refused", async () => {
    await slow.getByLabel("Your name").fill("Omar");
    await slot(slow, "Gate", "16:00–17:00 1 left").check();
    await slot(slow, "Bar", "18:00–19:30").check();
    await button(slow, "Send reply").click();
    await expect(slow.getByRole("alert")).toContainText("“16:00–17:00” has no places left.");
    await slot(slow, "Gate", "16:00–17:00 Full").uncheck();
    await slot(slow, "Gate", "17:00–18:00").check();
    await send(slow, "Thank you");
  });

  await test.step("a change frees a place", async () => {
    await slow.goto(guestPage);
    await expect(slot(slow, "Gate", "16:00–17:00 Full")).toBeDisabled();
    await link(quick, "Change your reply").click();
    await slot(quick, "Gate", "16:00–17:00").uncheck();
    await send(quick, "Thank you");
    await slow.reload();
    await expect(slot(slow, "Gate", "16:00–17:00 1 left")).toBeEnabled();
  });

  await host.reload();
  await expectChart(host, "Gate", { "16:00–17:00": "0 of 1", "17:00–18:00": "1 of 1", "18:00–19:00": "0 of 1" });
  await expectChart(host, "Bar", { "16:30–18:00": "0 of 2", "18:00–19:30": "2 of 2" });
  await openTab(host, "Replies");
  await expectExports(host, "reply", [
    { Name: "Inès", Gate: "", Bar: "18:00–19:30" },
    { Name: "Omar", Gate: "17:00–18:00", Bar: "18:00–19:30" },
  ]);
});

test("a membership form of several pages, with conditions and an upload", async ({ host, visit }) => {
  await link(host, "New form").click();
  const builder = await Builder.create(host, { Title: "Join the club" });
  await builder.add("One choice", "Membership", { options: ["Adult", "Student"], tick: ["Required"] });
  await builder.add("Page break", "Your studies", { onlyIf: ["Membership", "is", "Student"] });
  await builder.add("File upload", "Student card", { tick: ["Required"] });
  await builder.add("Number", "Year of study", { tick: ["Required"] });
  await builder.add("Page break", "Last things");
  await builder.add("Phone", "Mobile");
  await builder.add("Consent", "Text me the news", { onlyIf: ["Mobile", "is answered"] });
  const guestPage = await builder.publish();

  async function start(name, membership, scripts) {
    const guest = await visit(guestPage, { scripts });
    await guest.getByLabel("Your name").fill(name);
    await guest.getByRole("radio", { name: membership }).check();
    await button(guest, "Next").click();
    return guest;
  }

  for (const [name, scripts] of [
    ["Inès", true],
    ["Omar", false],
  ]) {
    await test.step(`${name} keeps the file through an error and going back`, async () => {
      const guest = await start(name, "Student", scripts);
      await expect(guest.getByRole("progressbar", { name: "Step 2 of 3" })).toBeVisible();
      await guest.getByLabel("Student card").setInputFiles(PDF);
      await guest.getByLabel("Year of study").fill("second");
      await button(guest, "Next").click();
      await expect(guest.getByRole("alert").getByRole("link")).toHaveText([/Year of study: Enter a number/]);
      await guest.getByLabel("Year of study").fill("2");
      await button(guest, "Next").click();

      await expect(heading(guest, "Last things")).toBeVisible();
      await expect(guest.getByLabel("Text me the news")).toBeVisible({ visible: !scripts });
      await guest.getByRole("textbox", { name: "Mobile" }).fill("(0660) 123.4567");
      await guest.getByLabel("Text me the news").check();
      await button(guest, "Back").click();
      await expect(guest.getByText("Attached: proof.pdf")).toBeVisible();
      await button(guest, "Next").click();
      await send(guest, "Thank you");
    });
  }

  await test.step("an adult skips the students' page", async () => {
    const guest = await start("Zoë", "Adult", false);
    await expect(guest.getByRole("progressbar", { name: "Step 2 of 2" })).toBeVisible();
    await send(guest, "Thank you");
  });

  await host.reload();
  await expectChart(host, "Membership", { Adult: 1, Student: 2 });
  await openTab(host, "Replies");
  const student = {
    Membership: "Student",
    "Student card": "proof.pdf",
    "Year of study": "2",
    Mobile: "06601234567",
    "Text me the news": "Yes",
  };
  await expectExports(host, "reply", [
    { Name: "Inès", ...student },
    { Name: "Omar", ...student },
    { Name: "Zoë", Membership: "Adult", "Student card": "", "Year of study": "", Mobile: "" },
  ]);
  const files = unzipSync((await exported(host, "ZIP of the uploaded files")).bytes);
  expect(Object.values(files).map((bytes) => Buffer.from(bytes))).toEqual([PDF.buffer, PDF.buffer]);
});
