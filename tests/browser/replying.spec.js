import { expect, MODES, test } from "./support/fixtures.js";
import { button, field, group, heading, introduce, link, send, withdraw } from "./support/pages.js";

const MEAL = {
  key: "meal",
  kind: "radio",
  label: "Meal",
  required: true,
  per_person: true,
  options: [{ label: "Fish" }, { label: "Risotto" }],
};

for (const { scripts, mode } of MODES) {
  test.describe(mode, () => {
    test("a guest replies, changes their party and withdraws", async ({ api, visit }) => {
      const event = await api.event({ max_guests: 2 });
      const guest = await visit(event.guestPage, { scripts });
      await introduce(guest, "Inès", { email: "ines@example.org", guests: ["Omar"] });
      await send(guest);
      await expect(field(guest, "Your private link")).toHaveValue(guest.url());

      await link(guest, "Change your reply").click();
      await expect(field(guest, "Guest 1")).toHaveValue("Omar");
      await field(guest, "Guest 2").fill("李明");
      await send(guest);
      expect((await event.read()).counts.going).toBe(3);

      await button(guest, "Remove Omar").click();
      await expect(button(guest, "Remove Omar")).toBeHidden();
      expect(await event.responses()).toMatchObject([{ name: "Inès", status: "going", guests: [{ name: "李明" }] }]);

      await withdraw(guest);
      expect((await event.read()).counts).toMatchObject({ going: 0, declined: 1 });
    });

    test("a refused form comes back filled in, with a link to each problem", async ({ api, visit }) => {
      const event = await api.event({ max_guests: 1, questions: [MEAL] });
      const guest = await visit(event.guestPage, { scripts });
      await introduce(guest, 'Inès "<b>"', { email: "ines at home", guests: ["Omar"] });
      await group(guest, "Meal").first().getByLabel("Fish").check();
      await button(guest, "Send reply").click();

      const problems = guest.getByRole("alert");
      await expect(problems).toBeFocused();
      await expect(problems.getByRole("link")).toHaveText([
        /Enter an email address/,
        "Meal (Omar): Choose one option.",
      ]);
      await expect(guest.getByLabel("Your name")).toHaveValue('Inès "<b>"');
      expect(await event.responses()).toEqual([]);

      await problems.getByRole("link").first().click();
      await expect(guest.getByLabel("Email")).toBeFocused();
      await guest.getByLabel("Email").fill("ines@example.org");
      await group(guest, "Meal Omar").getByLabel("Risotto").check();
      await send(guest);
      await expect(guest.getByRole("definition")).toHaveText(["Fish", "Risotto"]);
    });

    test("a freed seat goes to the first party waiting", async ({ api, visit }) => {
      const event = await api.event({ capacity: 2, max_guests: 1 });
      const seated = await event.reply({ name: "Inès", attending: "yes", guests: "Omar" });
      const guest = await visit(event.guestPage, { scripts });
      await expect(guest.getByText("This event is full. Reply yes to join the waitlist.")).toBeVisible();
      await introduce(guest, "Zoë", { guests: ["Kwame"] });
      await send(guest, "You’re on the waitlist");
      await expect(guest.getByText("You are number 1 in line.")).toBeVisible();
      const later = await event.reply({ name: "Noor", attending: "yes" });

      await withdraw(await visit(seated.url, { scripts }));

      await guest.reload();
      await expect(heading(guest, "You’re going")).toBeVisible();
      await guest.goto(later.url);
      await expect(guest.getByText("You are number 1 in line.")).toBeVisible();
    });
  });
}

test("a device is remembered only when the guest asks, and until they say to forget it", async ({ api, visit }) => {
  const event = await api.event();
  const guest = await visit(event.guestPage, { scripts: false });
  await introduce(guest, "Omar", { attending: "Maybe" });
  await send(guest, "You might come");
  expect(await guest.context().cookies()).toEqual([]);

  await guest.goto(event.guestPage);
  await introduce(guest, "Inès");
  await guest.getByLabel("Remember my reply on this device").check();
  await send(guest);
  const privatePage = guest.url();

  await guest.goto(event.guestPage);
  await expect(guest.getByText("You have replied on this device as Inès")).toBeVisible();
  await expect((await visit(event.guestPage)).getByRole("main")).not.toContainText("Inès");
  await link(guest, "See your reply").click();
  await expect(guest).toHaveURL(privatePage);

  await guest.goto(event.guestPage);
  await button(guest, "Forget this device").click();
  await expect(link(guest, "See your reply")).toBeHidden();
  expect(await guest.context().cookies()).toEqual([]);
});

test("a guest can reply by keyboard alone", async ({ api, visit }) => {
  const event = await api.event({ questions: [MEAL] });
  const guest = await visit(event.guestPage);
  await guest.locator("summary", { hasText: "Add to calendar" }).focus();
  for (const key of ["Tab", "Space", "Tab", "J", "o", "Tab", "Tab", "ArrowDown", "Enter"])
    await guest.keyboard.press(key);

  await expect(heading(guest, "You’re going")).toBeVisible();
  await expect(guest.getByRole("definition")).toHaveText(["Risotto"]);
  expect(await event.responses()).toMatchObject([{ name: "Jo" }]);
});

test("a guest whose event closed while they typed keeps their answers, and others can still withdraw", async ({
  api,
  visit,
}) => {
  const event = await api.event();
  const earlier = await event.reply({ name: "Omar", attending: "yes" });
  const guest = await visit(event.guestPage);
  await introduce(guest, "Inès");
  await event.change({ closed: true });
  await button(guest, "Send reply").click();
  await expect(guest.getByRole("alert")).toContainText("Replies have closed.");
  await expect(guest.getByLabel("Your name")).toHaveValue("Inès");

  await guest.goto(earlier.url);
  await expect(link(guest, "Change your reply")).toBeHidden();
  await withdraw(guest);
});

test.describe("with one reply and one challenge allowed", () => {
  test.use({ settings: "[limits]\nsubmit.max = 1\nsubmit_challenged.max = 1" });

  test("a guest over the limit is told how long to wait, and keeps their answers", async ({ api, visit }) => {
    const event = await api.event();
    await event.reply({ name: "Omar", attending: "yes" });
    const guest = await visit(event.guestPage);
    await introduce(guest, "Zoë");
    await send(guest);
    await guest.goto(event.guestPage);
    await introduce(guest, "Inès");
    await button(guest, "Send reply").click();

    await expect(guest.getByRole("alert")).toContainText("send it again in about 10 minutes");
    await expect(guest.getByLabel("Your name")).toHaveValue("Inès");
    expect(await event.responses()).toHaveLength(2);
  });
});
