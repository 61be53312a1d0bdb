// The admin's page of backups.

import { gunzipSync } from "node:zlib";

import { audit } from "./support/audit.js";
import { download } from "./support/exports.js";
import { expect, test } from "./support/fixtures.js";
import { link } from "./support/pages.js";
import { RELAXED_LIMITS } from "./support/server.js";

test("an admin finds the page and downloads a backup", async ({ api, host }) => {
  await api.event();
  await host.getByText("Admin", { exact: true }).click();
  await link(host, "Backups").click();
  await expect(host.getByText("None yet")).toBeVisible();
  await audit(host, "no backups yet");

  const { name, bytes } = await download(link(host, "Download a new backup"));
  expect(name).toMatch(/\.headcount$/);
  expect(gunzipSync(bytes).toString()).toContain("Spring supper");
});

test.describe("with frequent backups", () => {
  test.use({ settings: `backup_every = "2s"\n${RELAXED_LIMITS}` });

  test("the page lists them", async ({ host }) => {
    await expect(async () => {
      await host.goto("host/backups");
      expect(await host.getByRole("link", { name: "Download the backup of" }).count()).toBeGreaterThan(1);
    }).toPass();
    await expect(host.getByText("Recent")).toBeVisible();
    await audit(host, "automatic backups");
  });
});
