// The steps that guests and hosts take, found by role and label as they would find them.

import { expect } from "@playwright/test";

import { download, rowsOf } from "./exports.js";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const link = (within, name) => within.getByRole("link", { name, exact: true });
export const heading = (within, name) => within.getByRole("heading", { name, exact: true });
export const group = (within, name) => within.getByRole("group", { name });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const unfold = (within, name) => within.locator("summary", { hasText: name }).click();

export const PDF = { name: "proof.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4\n%%EOF\n") };

/** Fills in the built-in fields of an RSVP. */
export async function introduce(page, name, { attending = "Yes", email, guests = [] } = {}) {
  await group(page, "Are you coming?").getByRole("radio", { name: attending }).check();
  await page.getByLabel("Your name").fill(name);
  if (email) await field(page, "Email (optional)").fill(email);
  for (const [row, guest] of guests.entries()) await field(page, `Guest ${row + 1}`).fill(guest);
}

export async function send(page, outcome = "You’re going") {
  await page.getByRole("button", { name: /^(Send|Save) reply$/ }).click();
  await expect(heading(page, outcome)).toBeVisible();
}

export async function withdraw(page) {
  await unfold(page, "Can’t come after all?");
  await button(page, "Withdraw my reply").click();
  await expect(heading(page, "You’re not coming")).toBeVisible();
}

export async function openTab(host, name) {
  const tab = link(host.getByRole("navigation", { name: "Sections" }), name);
  await tab.click();
  await expect(tab).toHaveAttribute("aria-current", "page");
  await host.waitForLoadState();
}

export const headcount = (host) => host.getByRole("region", { name: "Headcount" });

/** Checks each bar's label and number, and that the bars are drawn in proportion to those numbers. */
export async function expectChart(host, title, bars) {
  const chart = host.locator("section").filter({ has: heading(host, title) });
  await expect(chart.getByRole("rowheader")).toHaveText(Object.keys(bars));
  await expect(chart.locator("td:last-child")).toHaveText(Object.values(bars).map(String));

  const widths = await chart.locator("rect:last-child").evaluateAll((all) => all.map((bar) => bar.getBBox().width));
  const counts = Object.values(bars).map((text) => parseInt(text));
  const shares = (values) => values.map((value) => value / Math.max(...values));
  expect(shares(widths)).toEqual(shares(counts).map((share) => expect.closeTo(share, 1)));
}

export async function exported(host, name) {
  if (!(await link(host, name).isVisible())) await unfold(host, "Export");
  return download(link(host, name));
}

/** From the Replies tab: the CSV and the Excel file must each hold these rows. */
export async function expectExports(host, each, rows) {
  for (const format of ["CSV", "Excel"]) {
    const file = await exported(host, `${format}, a row for each ${each}`);
    expect(await rowsOf(file), file.name).toMatchObject(rows);
  }
}
