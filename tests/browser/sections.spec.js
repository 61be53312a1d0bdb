import { audit } from "./support/audit.js";
import { Builder } from "./support/builder.js";
import { expect, MODES, signIn, test } from "./support/fixtures.js";
import { button, field, heading, link, openTab, PDF, unfold } from "./support/pages.js";

const text = (heading) => ({ kind: "text", heading });
const LINK = "https://meet.example.org/lantern";

/** A file to upload, which the browser draws. */
async function photo(page, name) {
  const buffer = await page.screenshot({ type: "jpeg", clip: { x: 0, y: 0, width: 450, height: 300 } });
  return { name, mimeType: "image/jpeg", buffer };
}

async function openEditor(page, event) {
  await page.goto(`${event.hostPage}/page`);
  return new Builder(page);
}

for (const { scripts, mode } of MODES) {
  test(`a host gives a page a cover, a gallery and a schedule, ${mode}`, async ({ api, admin, visit }) => {
    const event = await api.event();
    const host = await visit("sign-in", { scripts });
    await signIn(host, admin);
    await host.waitForURL("host");
    const editor = await openEditor(host, event);
    const upload = async (label, files, press) => {
      await field(host, label).setInputFiles(files);
      if (!scripts) await button(host, press).click();
    };

    await upload("Add a cover picture", await photo(host, "cover.jpg"), "Upload");
    await expect(host.getByAltText("The cover")).toBeVisible();
    await editor.press("Gallery");
    await field(editor.card, "Heading").fill("Last year");
    await upload("Add pictures", [await photo(host, "a.jpg"), PDF, await photo(host, "b.jpg")], "Apply");
    await expect(editor.card).toContainText("proof.pdf: That file is in the PDF format");
    await field(editor.card, "Description of picture 1").fill("The long table");
    await field(editor.card, "Description of picture 2").fill("The band");
    await editor.press("Move picture 2 up");
    if (scripts) await audit(host, "the editor with a gallery open");
    await editor.done();

    await editor.press("Schedule");
    await field(editor.card, "Time 1").fill("18:00");
    await field(editor.card, "What happens 1").fill("Doors open");
    await editor.press("Add another row");
    await field(editor.card, "Time 2").fill("19:00");
    await field(editor.card, "What happens 2").fill("Soup");
    if (scripts) await audit(host, "the editor with a schedule open");
    await editor.done();
    await editor.press("Move up: Schedule");
    await editor.expectOrder(["Schedule", "Last year"]);

    const guest = await visit(event.guestPage, { scripts });
    await expect(guest.locator(".part h2")).toHaveText(["Schedule", "Last year"]);
    await expect(guest.locator(".timeline li")).toHaveText([/18:00\s*Doors open/, /19:00\s*Soup/]);
    await expect(guest.locator(".cover > img")).toHaveJSProperty("complete", true);
    await expect(guest.locator(".gallery img").first()).toHaveAttribute("alt", "The band");
    await link(guest, "The long table").click();
    await expect(guest).toHaveURL(/\/p\/450\/.*\.jpg$/);
  });
}

test("typing is previewed at once, and reaches guests when the card closes", async ({ api, host }) => {
  const event = await api.event({ sections: [text("First"), text("Second"), { kind: "online" }] });
  const editor = await openEditor(host, event);
  let loads = 0;
  host.on("load", () => loads++);

  await editor.edit("First");
  await field(editor.card, "Text").fill("Bring a **bowl**");
  await expect(editor.preview.locator("strong")).toHaveText("bowl");
  expect((await event.read()).sections[0].text).toBeUndefined();
  await editor.edit("Online link");
  expect((await event.read()).sections[0].text).toBe("Bring a **bowl**");

  await field(editor.card, "Link to join").fill("no link");
  await editor.edit("Second");
  await expect(field(editor.card, "Link to join")).toHaveValue("no link");
  await expect(editor.card.locator(".problems")).toBeVisible();
  await field(editor.card, "Link to join").fill(LINK);
  await host.keyboard.press("Enter");
  await expect(editor.card).toBeHidden();
  await expect(link(editor.preview, "Join online")).toHaveAttribute("href", LINK);
  expect(loads).toBe(0);
});

test("sections move by dragging and by keyboard, and a removal can be undone", async ({ api, host }) => {
  const editor = await openEditor(host, await api.event({ sections: ["First", "Second", "Third"].map(text) }));
  const grip = editor.question("Third").getByTitle("Drag to reorder");
  await grip.dragTo(editor.question("First"), { targetPosition: { x: 60, y: 5 } });
  await editor.expectOrder(["Third", "First", "Second"]);
  await button(host, "Move down: Third").focus();
  await host.keyboard.press("Enter");
  await editor.expectOrder(["First", "Third", "Second"]);

  await editor.press("Remove: Third");
  await editor.expectOrder(["First", "Second"]);
  await host.keyboard.press("Enter");
  await editor.expectOrder(["First", "Third", "Second"]);
});

test("a change to one date of a series can be carried to the later ones", async ({ api, host }) => {
  const event = await api.event({ repeat: { rhythm: "weekly", count: 3 } });
  const editor = await openEditor(host, event);
  await editor.press("Text");
  await field(editor.card, "Heading").fill("What to bring");
  await editor.done();

  await host.getByRole("button", { name: /^Apply to/ }).click();

  await link(host, "Next date").click();
  await openTab(host, "Page");
  await editor.expectOrder(["What to bring"]);
});

test("an online event shows the guest's own time, and its countdown runs out", async ({ api, visit }) => {
  const event = await api.event({ sections: [{ kind: "countdown" }, { kind: "online", url: LINK }] });
  const plain = await visit(event.guestPage, { scripts: false });
  await expect(plain.locator(".facts")).toContainText("Vienna time");
  await expect(plain.locator(".facts")).toContainText("16:00 UTC");
  await expect(plain.getByRole("timer")).toHaveText(/^\d{5} days\d+ hours?\d+ minutes?$/);

  const guest = await visit("", { timezoneId: "Asia/Tokyo", locale: "en-US" });
  await guest.clock.install({ time: new Date("2099-05-05T13:00:00Z") });
  await guest.goto(event.guestPage);
  await guest.clock.pauseAt(new Date("2099-05-05T13:57:00Z"));
  await expect(guest.locator(".facts")).toContainText(/Your time: Thu, May 7, 1:00\sAM GMT\+9/);
  await expect(guest.getByRole("timer")).toHaveText("1 day2 hours3 minutes");
  await guest.clock.runFor("04:00");
  await expect(guest.getByRole("timer")).toHaveText("1 day1 hour59 minutes");
  await guest.clock.fastForward("26:00:00");
  await expect(guest.getByRole("timer")).toHaveText("It has begun.");
});

test("every kind of section is accessible, for a stranger and for a guest who is going", async ({ api, visit }) => {
  const guest = await visit();
  const picture = await api.picture((await photo(guest, "a.jpg")).buffer);
  const rota = await api.form({ title: "Washing-up rota", slug: "rota" });
  const sections = [
    { kind: "text", heading: "What to bring", text: "A bowl, and a [spoon](https://example.org)." },
    { kind: "picture", text: "Last year", pictures: [{ picture }] },
    { kind: "gallery", pictures: [{ picture, description: "The hall" }, { picture }, { picture }] },
    { kind: "schedule", items: [{ label: "Saturday, 18:00", text: "Doors open" }] },
    { kind: "faq", items: [{ label: "Can I bring a dog?", text: "On a lead." }] },
    { kind: "countdown" },
    { kind: "venue", text: "Bus 4 stops outside." },
    { kind: "online", url: `${LINK}/${"x".repeat(120)}` },
    { kind: "form", form: "rota" },
    { kind: "guests" },
  ];
  const event = await api.event({ venue: "The hall\nRing 1", cover: picture, sections });
  const { url } = await event.reply({ name: "ليلى حسن", attending: "yes", _shown: "yes" });
  for (const name of ["Ines", "Omar"]) await event.reply({ name, attending: "yes", _shown: "yes" });

  await guest.goto(event.guestPage);
  await expect(guest.locator(".part")).toHaveCount(sections.length);
  await expect(link(guest, "Washing-up rota")).toHaveJSProperty("href", rota.guestPage);
  await unfold(guest, "Can I bring a dog?");
  await expect(guest.getByText("On a lead.")).toBeVisible();
  await audit(guest, "every section");
  await guest.goto(url);
  await expect(heading(guest, "Who is coming")).toBeVisible();
  await expect(link(guest, "Join online")).toHaveCount(2);
  await audit(guest, "every section, on a private page");
});
