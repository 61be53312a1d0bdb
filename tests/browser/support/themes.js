// The themes, as their folders name them, and pictures to put on them.

import { readdirSync } from "node:fs";

export const THEMES = readdirSync(new URL("../../../static/themes", import.meta.url));

/** A PNG of this size, drawn by the browser. */
export async function drawPicture(page, width, height) {
  const url = await page.evaluate((size) => {
    const canvas = Object.assign(document.createElement("canvas"), size);
    Object.assign(canvas.getContext("2d"), { fillStyle: "teal" }).fillRect(0, 0, size.width, size.height);
    return canvas.toDataURL();
  }, { width, height });
  return Buffer.from(url.split(",")[1], "base64");
}

export async function setLogo(host) {
  const buffer = await drawPicture(host, 300, 100);
  await host.goto("host/organization/theme");
  await host.getByLabel("Logo", { exact: true }).setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
  await host.getByRole("button", { name: "Save" }).click();
  await host.getByText("The logo and theme are saved.").waitFor();
}
