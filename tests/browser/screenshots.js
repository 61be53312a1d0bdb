// Takes the pictures in docs/images from `headcount demo`. Run it with `npm run screenshots`, after `cargo build`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "@playwright/test";

import config from "./playwright.config.js";
import { signIn } from "./support/fixtures.js";
import { BINARY } from "./support/server.js";

const IMAGES = path.resolve(import.meta.dirname, "../../docs/images");
const WIDE = { width: 1280, height: 860 };
const PHONE = { width: 390, height: 800 };

const demo = spawn(BINARY, ["demo", "--listen", "127.0.0.1:0"], { env: {}, stdio: ["ignore", "pipe", "inherit"] });
const closed = once(demo, "close");
const browser = await chromium.launch(config.use.launchOptions);
try {
  const printed = await readTour();
  await guestsPages(printed);
  await hostsPages(printed);
} finally {
  await browser.close();
  demo.kill();
  await closed;
}

/** @returns {Promise<(words: string) => string>} What finds the last word of the printed line with these words. */
async function readTour() {
  const lines = [];
  for await (const line of createInterface(demo.stdout)) {
    if (line.includes("Ctrl+C")) return (words) => lines.find((line) => line.includes(words)).split(" ").at(-1);
    lines.push(line);
  }
  throw new Error("The demo did not start.");
}

async function guestsPages(printed) {
  await save(await open(printed("A wedding invitation")), "event");
  const phones = [];
  for (const [sight, options] of [
    ["A rota", {}],
    ["A weekly meetup", { colorScheme: "dark" }],
    ["A household’s own page", { locale: "ar" }],
  ]) {
    const page = await open(printed(sight), { viewport: PHONE, ...options });
    phones.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
  }
  const row = await open("about:blank");
  await row.setContent(`<style>
    body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0; background: #ece9e4 }
    img { border-radius: 24px; box-shadow: 0 4px 16px #0003 }
  </style>${phones.join("")}`);
  await save(row, "phones");
}

async function hostsPages(printed) {
  const page = await open(`${printed("serving at")}/host`);
  await signIn(page, { email: "host@example.org", password: printed("password") });
  await page.getByRole("link", { name: "Maya & Tomás" }).click();
  await page.waitForURL(/forms/);
  const wedding = page.url();
  await save(page, "overview");
  for (const [tab, item, name, top] of [
    ["questions", "For supper", "builder", 0],
    ["page", "The day", "page-editor", 760],
  ]) {
    await page.goto(`${wedding}/${tab}`);
    await page.locator("[data-open]", { hasText: item }).click();
    await page.locator("[data-card]").waitFor();
    await page.evaluate((top) => scrollTo(0, top), top);
    await save(page, name);
  }
}

async function open(url, options = {}) {
  const page = await browser.newPage({ viewport: WIDE, locale: "en-GB", reducedMotion: "reduce", ...options });
  await page.goto(url);
  return page;
}

/** Playwright itself writes no WebP, which is a third the size. */
async function save(page, name) {
  await page.waitForLoadState("networkidle");
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 85 });
  await writeFile(path.join(IMAGES, `${name}.webp`), data, "base64");
}
