import { Builder } from "./support/builder.js";
import { expect, signIn, test } from "./support/fixtures.js";
import { button, field, group, heading } from "./support/pages.js";

const text = (label) => ({ kind: "short_text", label });
const THREE = { questions: [text("First"), text("Second"), text("Third")] };
const DEPENDENT = {
  questions: [
    { key: "diet", kind: "radio", label: "Diet", options: [{ label: "Vegan" }, { key: "nuts", label: "No nuts" }] },
    { ...text("Which nuts?"), show_if: { question: "diet", is: "nuts" } },
  ],
};

test("edits are saved and previewed with no reload, and reach guests only when published", async ({
  api,
  host,
  visit,
}) => {
  const form = await api.form();
  const builder = await Builder.open(host, form);
  let loads = 0;
  host.on("load", () => loads++);

  await builder.press("Checkboxes");
  await expect(field(builder.card, "Label")).toBeFocused();
  await host.keyboard.type("Instru");
  await expect(group(builder.preview, "Instru")).toBeVisible();
  await host.keyboard.type("ments");
  await expect(group(builder.preview, "Instruments")).toBeVisible();

  await builder.paste("- Violin\n\n• Viola, alto\n  Cello  ");
  await expect(field(builder.card, "New option")).toBeFocused();
  await host.keyboard.type("Harp");
  await builder.press("Add option");
  await builder.press("Move option 3 up");
  await builder.press("Remove option 1");
  await field(builder.card, "Places for option 3").fill("1");
  await expect(group(builder.preview, "Instruments").locator("label")).toHaveText([
    "Cello",
    "Viola, alto",
    "Harp 1 left",
  ]);
  expect(loads).toBe(0);

  const guest = await visit(form.guestPage);
  await expect(heading(guest, "Membership")).toBeVisible();
  await expect(group(guest, "Instruments")).toBeHidden();
  await builder.publish();
  await guest.reload();
  await expect(group(guest, "Instruments").getByRole("checkbox")).toHaveCount(3);
});

test("what was typed just before publishing is published", async ({ api, host }) => {
  const form = await api.form(THREE);
  const builder = await Builder.open(host, form);
  await builder.press("Remove: Third");
  await builder.edit("Second");
  await field(builder.card, "Label").fill("Last");
  await builder.publish();

  expect((await form.read()).questions).toMatchObject([{ label: "First" }, { label: "Last" }]);
});

test("on a slow connection, steps taken before the server has answered all count", async ({ api, host }) => {
  const form = await api.form({ ...THREE, published: false });
  const builder = await Builder.open(host, form);
  await builder.edit("Second");
  const release = await holdRequests(host);

  await field(builder.card, "Label").fill("Middle");
  await button(host, "Done").click();
  await button(host, "Publish").click();
  release();

  await expect(field(host, "Link to share")).toBeVisible();
  expect(await form.read()).toMatchObject({
    published: true,
    questions: [{ label: "First" }, { label: "Middle" }, { label: "Third" }],
  });
});

test("on a slow connection, the next option can be typed while the last is being added", async ({ api, host }) => {
  const builder = await Builder.open(host, await api.form(DEPENDENT));
  await builder.edit("Diet");
  const release = await holdRequests(host);

  await field(builder.card, "New option").pressSequentially("Halal\nKos");
  release();
  await expect(field(builder.card, "Option 3")).toHaveValue("Halal");
  await host.keyboard.type("her\n");

  await expect(group(builder.preview, "Diet").locator("label bdi")).toHaveText(["Vegan", "No nuts", "Halal", "Kosher"]);
});

test("questions move by dragging and by keyboard", async ({ api, host }) => {
  const builder = await Builder.open(host, await api.form(THREE));
  await builder
    .question("Third")
    .getByTitle("Drag to reorder")
    .dragTo(builder.question("First"), { targetPosition: { x: 60, y: 5 } });
  await builder.expectOrder(["Third", "First", "Second"]);
  await expect(builder.question("Third").getByRole("link")).toBeFocused();

  await button(host, "Move down: Third").focus();
  await host.keyboard.press("Enter");
  await builder.expectOrder(["First", "Third", "Second"]);
  await host.keyboard.press("Enter");
  await builder.expectOrder(["First", "Second", "Third"]);

  await builder.press("Move up: Second");
  await host.reload();
  await builder.expectOrder(["Second", "First", "Third"]);
});

test("a duplicate is a question of its own, and a removal can be undone", async ({ api, host }) => {
  const form = await api.form(DEPENDENT);
  const [diet, nuts] = (await form.read()).questions;
  const builder = await Builder.open(host, form);
  await builder.press("Duplicate: Diet");
  await field(builder.card, "Label").fill("Partner’s diet");
  await builder.done();
  await builder.press("Duplicate: Which nuts?");
  await field(builder.card, "Label").fill("How badly?");
  await builder.done();

  await builder.press("Remove: Which nuts?");
  await builder.expectOrder(["Diet", "Partner’s diet", "How badly?"]);
  await expect(button(host, "Undo")).toBeFocused();
  await builder.press("Undo");
  await builder.publish();

  const twin = (question, label) => ({ ...question, label, key: expect.not.stringMatching(`^${question.key}$`) });
  expect((await form.read()).questions).toEqual([diet, twin(diet, "Partner’s diet"), nuts, twin(nuts, "How badly?")]);
});

test("the preview follows conditions as a guest's page does", async ({ api, host }) => {
  const builder = await Builder.open(host, await api.form(DEPENDENT));
  await builder.add("Short text", "Since when?", { onlyIf: ["Diet", "is", "Vegan"] });
  await expect(builder.preview.getByLabel("Since when?")).toBeHidden();

  await builder.preview.getByRole("radio", { name: "Vegan" }).check();
  await expect(builder.preview.getByLabel("Since when?")).toBeVisible();
  await expect(builder.preview.getByLabel("Which nuts?")).toBeHidden();
});

test("a change that would break a condition is refused and explained", async ({ api, host }) => {
  const builder = await Builder.open(host, await api.form(DEPENDENT));
  const problem = host.getByRole("alert");

  await builder.press("Move down: Diet");
  await expect(problem).toContainText("“Which nuts?”: It depends on “Diet”, so it must come after that question.");
  await builder.press("Remove: Diet");
  await expect(problem).toContainText(
    "“Which nuts?”: Its condition depends on a question that would not be in the form.",
  );
  await builder.edit("Diet");
  await builder.press("Remove option 2");
  await expect(problem).toContainText("“Which nuts?”: It depends on an option that “Diet” would not have.");

  await host.reload();
  await builder.expectOrder(["Diet", "Which nuts?"]);
  await expect(builder.preview.getByRole("radio", { name: "No nuts" })).toBeVisible();
});

test("two hosts do not overwrite each other in silence", async ({ api, host, server, visit }) => {
  const form = await api.form(THREE);
  const colleague = { email: "grace@example.org", password: "another long password" };
  server.run(["user", "add", colleague.email, "--admin"], colleague.password);
  const other = await visit("sign-in");
  await signIn(other, colleague);
  await other.waitForURL("host");
  const [ours, theirs] = [await Builder.open(host, form), await Builder.open(other, form)];
  await ours.edit("First");
  await theirs.edit("First");

  await field(theirs.card, "Label").fill("Theirs");
  await theirs.done();
  await theirs.press("Remove: Third");
  await field(ours.card, "Label").fill("Ours");
  await expect(host.getByRole("alert")).toContainText("Someone else changed this question");
  await expect(ours.preview.getByLabel("Theirs")).toBeVisible();

  await test.step("typing on does not count as consent to replace their version", async () => {
    await field(ours.card, "Label").fill("Ours, really");
    await host.waitForResponse("**/questions*");
    await other.reload();
    await theirs.expectOrder(["Theirs", "Second"]);
  });

  await ours.done();
  await other.reload();
  await theirs.expectOrder(["Ours, really", "Second"]);
});

test("the builder works without scripts", async ({ admin, api, visit }) => {
  const form = await api.form(THREE);
  const host = await visit(`${form.hostPage}/questions`, { scripts: false });
  await signIn(host, admin);
  const builder = new Builder(host);
  await builder.add("Dropdown", "Voice", { options: ["Alto", "Tenor"], tick: ["Required"] });
  await builder.press("Move up: Voice");
  await builder.press("Remove: First");
  await builder.publish();

  const voice = { label: "Voice", required: true, options: [{ label: "Alto" }, { label: "Tenor" }] };
  expect((await form.read()).questions).toMatchObject([{ label: "Second" }, voice, { label: "Third" }]);
});

/** Keeps the builder's requests from the server until the returned function is called. */
async function holdRequests(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/questions*", (route) => released.then(() => route.continue()));
  return release;
}
