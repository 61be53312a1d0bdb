// An event on the host's own website, and on paper.

import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";

import { expect, test as base } from "./support/fixtures.js";
import { button, field, heading, introduce, PDF, send } from "./support/pages.js";
import { drawPicture, THEMES } from "./support/themes.js";

const test = base.extend({
  /** Puts markup on another site, and opens it in a browser whose owner has blocked all cookies. */
  website: async ({ playwright, launchOptions }, use, info) => {
    let markup = "";
    const site = createServer((_, response) => response.setHeader("Content-Type", "text/html;charset=utf-8").end(markup));
    await once(site.listen(0, "127.0.0.1"), "listening");
    await mkdir(info.outputPath("profile/Default"), { recursive: true });
    const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
    await writeFile(info.outputPath("profile/Default/Preferences"), JSON.stringify(preferences));
    const browser = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    await use(async (pasted) => {
      markup = `<!doctype html><title>Our club</title><h1>Our club</h1>${pasted}<footer>The end</footer>`;
      const page = await browser.newPage();
      // To a browser, localhost and 127.0.0.1 are different sites.
      await page.goto(`http://localhost:${site.address().port}/`);
      expect(await page.evaluate(() => ((document.cookie = "a=b"), document.cookie))).toBe("");
      return page;
    });
    await browser.close();
    site.close();
  },
});

async function copied(host, event, label) {
  await host.goto(`${event.hostPage}/page/share`);
  return field(host, label).inputValue();
}

/** Waits until the frame is as tall as its page, and returns that height. */
async function fitted(page) {
  const outer = () => page.locator("iframe").evaluate((frame) => frame.clientHeight);
  const inner = () => page.frameLocator("iframe").locator("html").evaluate((root) => root.offsetHeight);
  await expect.poll(async () => Math.abs((await outer()) - (await inner()))).toBeLessThanOrEqual(1);
  return outer();
}

test("a reply from a frame on another site is accepted with cookies blocked", async ({ api, host, website }) => {
  const notes = [1, 2, 3, 4].map((number) => ({ kind: "long_text", label: `Note ${number}` }));
  const event = await api.event({ max_guests: 2, questions: notes });
  const page = await website(await copied(host, event, "The whole page"));
  const frame = page.frameLocator("iframe");
  const blank = await fitted(page);
  await expect(frame.getByRole("checkbox", { name: /remember/i })).toBeHidden();

  await button(frame, "Send reply").click();
  await expect(frame.getByRole("alert")).toBeInViewport();
  const refused = await fitted(page);
  await introduce(frame, "Ines", { guests: ["Omar"] });
  expect([refused > blank, (await fitted(page)) > refused]).toEqual([true, true]);
  await send(frame);

  await expect(heading(frame, "You’re going")).toBeInViewport();
  expect(await fitted(page)).toBeLessThan(refused);
  expect(await event.responses()).toMatchObject([{ name: "Ines", status: "going", guests: [{ name: "Omar" }] }]);
});

test("the form can be embedded alone, and then tells those who are going the venue", async ({ api, host, website }) => {
  const event = await api.event({ venue: "The old mill", hide_venue: true });
  const page = await website(await copied(host, event, "Only the form"));
  const frame = page.frameLocator("iframe");
  await introduce(frame, "Ines");
  await expect(heading(frame, "Spring supper")).toBeHidden();
  expect(await fitted(page)).toBeLessThan(900);

  await send(frame);

  await expect(frame.getByText("The old mill")).toBeVisible();
});

test("a host's page does not open in another site's frame", async ({ server, api, website }) => {
  const event = await api.event();
  const page = await website(`<iframe src="${server.url}/sign-in"></iframe><iframe src="${event.guestPage}"></iframe>`);

  await expect(heading(page.frameLocator("iframe >> nth=1"), "Spring supper")).toBeVisible();
  expect(page.frames()[1].url()).toMatch(/^chrome-error:/);
});

test("the plain form sends every kind of answer from another site", async ({ api, host, website }) => {
  const typed = { short_text: "Zoë", long_text: "Hello", email: "zoe@example.org", phone: "+43 660 1234567" };
  Object.assign(typed, { url: "https://example.org/", number: "3", date: "2015-03-01", time: "16:30" });
  const options = [{ key: "a", label: "Fish & <chips>" }, { key: "b", label: "Soup" }];
  const ask = (kind, more) => ({ key: `a_${kind}`, kind, label: `The ${kind}`, required: true, ...more });
  const questions = [
    ...[...Object.keys(typed), "address", "consent", "file"].map((kind) => ask(kind)),
    { kind: "page_break" },
    { kind: "heading", label: "Food", help: "All *homemade*." },
    ask("radio", { options, other: true }),
    ask("checkboxes", { options }),
    ask("select", { options }),
    ask("scale", { min: 1, max: 3, max_label: "High" }),
  ];
  const event = await api.event({ max_guests: 1, questions });
  const page = await website(await copied(host, event, "The form’s HTML"));

  await introduce(page, "Ines");
  await page.getByLabel("Guest 1").fill("Omar");
  for (const [kind, value] of Object.entries(typed)) await field(page, `The ${kind}`).fill(value);
  for (const part of await page.getByRole("group", { name: "The address" }).getByRole("textbox").all()) await part.fill("X");
  await field(page, "The file").setInputFiles(PDF);
  await field(page, "If other, what?").fill("Toast");
  await page.getByLabel("The select").selectOption("Soup");
  for (const name of ["Other", "3 High"]) await page.getByRole("radio", { name }).check();
  for (const name of ["The consent", "Fish & <chips>"]) await page.getByRole("checkbox", { name }).check();
  await send(page);

  const [{ answers, guests }] = await event.responses();
  expect(Object.keys(answers).sort()).toEqual(questions.flatMap(({ key }) => key ?? []).sort());
  expect(answers).toMatchObject({ a_short_text: "Zoë", a_checkboxes: ["a"], a_select: "b", a_scale: 3 });
  expect(guests).toMatchObject([{ name: "Omar" }]);
});

test("a poster is one page of A4 or Letter that shows its whole title, in every theme", async ({ api, host }) => {
  const cover = await api.picture(await drawPicture(host, 900, 1200));
  const longest = { title: "Midsummer meeting and ".repeat(9).trim(), venue: "Town hall\n".repeat(9) };
  const papers = { A4: { width: 718, height: 1047 }, Letter: { width: 740, height: 980 } };
  await host.emulateMedia({ media: "print" });

  for (const theme of THEMES) {
    for (const details of [{ title: "Disco until dawn" }, longest, { ...longest, cover }]) {
      await host.goto(`${(await api.event({ theme, ...details })).hostPage}/page/share/poster`);
      for (const [format, printableArea] of Object.entries(papers)) {
        await host.setViewportSize(printableArea);
        const spilled = await host.locator(".cover").evaluate((cover) => cover.scrollHeight - cover.clientHeight);
        expect.soft(spilled, `${theme} on ${format}: ${details.title}`).toBeLessThanOrEqual(1);
        if (details.cover) expect((await host.pdf({ format })).toString("latin1")).toMatch(/\/Type \/Pages\s+\/Count 1\s/);
      }
    }
  }
});
