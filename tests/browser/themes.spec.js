// Every theme's pages, and choosing among the themes.

import { audit } from "./support/audit.js";
import { expect, MODES, test } from "./support/fixtures.js";
import { button, introduce, link, openTab, send } from "./support/pages.js";
import { drawPicture, setLogo, THEMES } from "./support/themes.js";

const LONG_TITLE = "The annual meeting and midsummer fête of the Donaudampfschifffahrtsgesellschaftskapitänswitwen";
const DETAILS = { description: "## Programme\n\nSoup and [songs](https://example.org).", venue: "Town hall\n1 High Street" };
const ARABIC = { language: "ar", title: "حفل زفاف ليلى وحسن", venue: "قاعة الياسمين", description: "أهلاً وسهلاً" };
const ACCENTS = ["#ffff00", "#ffffff", "#000000", "#0000ff"];

for (const [index, theme] of THEMES.entries()) {
  test(`${theme} is accessible with a long title, with a picture, in Arabic and in a hard accent`, async ({ api, visit }) => {
    const page = await visit((await api.event({ ...DETAILS, theme, title: LONG_TITLE, capacity: 5 })).guestPage);
    await introduce(page, "Ines");
    await audit(page, "a long title");
    await send(page);
    await audit(page, "the private page");

    const [cover, accent] = [await api.picture(await drawPicture(page, 600, 900)), ACCENTS[index % ACCENTS.length]];
    await page.goto((await api.event({ ...ARABIC, theme, cover, accent })).guestPage);
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await audit(page, `Arabic, with a picture, in ${accent}`);
  });
}

test("title, date, place and the way to reply are on a phone's first screen", async ({ api, visit }) => {
  const page = await visit(null, { viewport: { width: 390, height: 750 } });
  for (const cover of [null, await api.picture(await drawPicture(page, 900, 1200))]) {
    for (const theme of THEMES) {
      await page.goto((await api.event({ venue: "Town hall", theme, cover, description: cover ? "" : "Soup." })).guestPage);
      const parts = [page.getByRole("heading", { level: 1 }), page.getByText("6 May 2099"), page.getByText("Town hall")];
      for (const part of [...parts, link(page, "Reply")]) await expect(part, theme).toBeInViewport({ ratio: 0.9 });
    }
  }
});

const fillOf = (within) => within.locator(".button.primary").last();

for (const { scripts, mode } of MODES) {
  test(`a host chooses a theme and an accent, ${mode}`, async ({ api, host, visit }) => {
    const event = await api.event();
    const page = await visit(event.hostPage, { scripts, storageState: await host.context().storageState() });
    await openTab(page, "Page");
    await link(page, "Theme").click();
    await expect(page.locator("iframe")).toHaveCount(THEMES.length);

    await page.getByRole("radio", { name: "Garden" }).check();
    await page.getByRole("radio", { name: "Teal" }).check();
    await button(page, "Save theme").click();

    await expect(page.getByRole("status")).toContainText("saved");
    expect(await event.read()).toMatchObject({ theme: "garden", accent: "#0b7a85" });
    await expect(fillOf(await visit(event.guestPage))).toHaveCSS("background-color", "rgb(11, 122, 133)");
  });
}

test("the previews show the host's own event, and follow the accent and the scheme at once", async ({ api, host }) => {
  const event = await api.event({ title: "Mia’s <party>" });
  await host.goto(`${event.hostPage}/page/theme`);
  const studio = host.frameLocator("iframe[title=Studio]");
  await expect(studio.locator("h1")).toHaveText("Mia’s <party>");

  await host.getByLabel("Your own colour").fill("#003366");
  await expect(host.getByRole("radio", { name: "Another" })).toBeChecked();
  await expect(fillOf(studio)).toHaveCSS("background-color", "rgb(0, 51, 102)");
  await host.getByRole("radio", { name: "The theme’s own" }).check();
  await expect(fillOf(studio)).toHaveCSS("background-color", "rgb(36, 71, 214)");

  // An emulated scheme would overrule the frame's.
  await host.emulateMedia({ colorScheme: null });
  await host.getByRole("radio", { name: "Dark" }).check();
  await expect(studio.locator("body")).toHaveCSS("background-color", "rgb(18, 18, 18)");
});

test("the pages for themes and sharing are accessible", async ({ api, host }) => {
  await setLogo(host);
  await audit(host, "the organization's theme");
  const event = await api.event({ ...DETAILS, title: LONG_TITLE });
  for (const path of ["theme", "share", "share/poster"]) {
    await host.goto(`${event.hostPage}/page/${path}`);
    await audit(host, path);
  }
});
