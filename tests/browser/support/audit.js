// What every page owes everyone: no axe-core violation, light or dark, and no sideways scrolling on a small phone.

import { expect } from "@playwright/test";
import axe from "axe-core";

const LOOKS = [
  { colorScheme: "light", width: 1280 },
  { colorScheme: "dark", width: 320 },
];

/** Soft assertions, so that one run lists the faults of all pages. */
export async function audit(page, name) {
  await page.waitForLoadState();
  await page.evaluate(axe.source);
  for (const { colorScheme, width } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    const look = `${name}, ${colorScheme}, ${width} px`;
    expect.soft(await page.evaluate(violations), `${look}: axe-core`).toEqual([]);
    expect.soft(await page.evaluate(overflow), `${look}: sideways scrolling`).toBe(0);
  }
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 1280, height: 720 });
}

async function violations() {
  const options = {
    iframes: false,
    preload: false,
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  };
  const { violations } = await window.axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

function overflow() {
  return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}
