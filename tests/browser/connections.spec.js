// API keys and webhooks, as a host sets them up. The webhook's target is a mock on loopback.

import { once } from "node:events";
import { createServer } from "node:http";

import { audit } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";
import { RELAXED_LIMITS } from "./support/server.js";

test.use({ settings: `webhook_allow = "127.0.0.1"\n${RELAXED_LIMITS}` });

const press = (page, name) => page.getByRole("button", { name }).first().click();

test("a key is made, used, shown only once, and revoked", async ({ api, host, server }) => {
  await api.event();
  await host.getByText("Account", { exact: true }).click();
  await host.getByRole("link", { name: "API and webhooks" }).click();
  await host.getByLabel("Name").fill("Members’ sheet");
  await host.getByLabel("For", { exact: true }).selectOption({ index: 1 });
  await host.getByLabel("Requests a minute").fill("many");
  await press(host, "Make the key");
  await audit(host, "a refused key");
  await host.getByLabel("Requests a minute").fill("60");
  await press(host, "Make the key");

  const key = await host.getByLabel("Your new key").inputValue();
  const status = async () => (await fetch(`${server.url}/api/v1/events`, { headers: { Authorization: `Bearer ${key}` } })).status;
  expect(await status()).toBe(200);
  await audit(host, "a new key");

  await host.goto("host/keys");
  expect(await host.content()).not.toContain(key);
  const row = host.getByRole("listitem").filter({ hasText: "Members’ sheet" });
  await expect(row).toContainText(/Read only\s+Spring supper, 6 May 2099 · 60 requests a minute/);
  await row.locator("summary").click();
  await audit(host, "revoking a key");
  await press(row, "Revoke this key");
  await expect(row).toHaveCount(0);
  expect(await status()).toBe(401);
});

test("a webhook is added, tested, and its failed delivery read and sent again", async ({ api, host }) => {
  let status = 200;
  const target = createServer((_, response) => response.writeHead(status, { Connection: "close" }).end()).listen(0, "127.0.0.1").unref();
  await once(target, "listening");
  const event = await api.event();

  await host.goto("host/webhooks");
  await audit(host, "no webhooks");
  await host.getByLabel("URL").fill(`http://127.0.0.1:${target.address().port}/hooks/headcount`);
  await press(host, "Add the webhook");
  await expect(host.getByLabel("Signing secret")).toHaveValue(/^whsec_/);
  await audit(host, "a new webhook");
  await press(host, "Send a test");
  await expect(host.getByText("Delivered")).toBeVisible();

  status = 502;
  await event.reply({ name: "Inês <b>Costa</b>", attending: "yes" });
  await host.reload();
  await expect(host.getByText("502 Bad Gateway")).toBeVisible();
  await host.getByRole("link", { name: "response.created" }).click();
  await expect(host.locator("pre")).toContainText("Inês <b>Costa</b>");
  await host.getByText("Settings", { exact: true }).click();
  await audit(host, "a failed delivery");

  status = 200;
  await press(host, "Send again");
  await expect(host.getByText("Delivered")).toHaveCount(2);
  await press(host, "Pause");
  await host.getByRole("link", { name: "Webhooks", exact: true }).click();
  await expect(host.getByRole("link", { name: "Paused" })).toBeVisible();
  await audit(host, "the list of webhooks");
  target.close();
});
