// The shipped examples, behind the real programs on loopback. Only their names, ports and certificates are changed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

import { expect, test as base } from "./support/fixtures.js";
import { introduce, send as sendReply } from "./support/pages.js";
import { send } from "./support/script.js";
import { freePort } from "./support/server.js";

const example = (name) => readFile(path.resolve(import.meta.dirname, "../../deploy", name), "utf8");

const PROXIES = {
  async nginx(folder, port, upstream) {
    const site = (await example("nginx.conf"))
      .replace("127.0.0.1:8080", upstream)
      .replace("443 ssl", `127.0.0.1:${port}`)
      .replace(/^ *ssl_.*$/gm, "")
      // So that a slow machine can outrun it.
      .replace("rate=200r/s", "rate=1r/s");
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    await writeFile(`${folder}/conf`, `daemon off; pid pid; events {} http { access_log off; ${folders.join(" ")} ${site} }`);
    return ["/usr/sbin/nginx", "-p", folder, "-c", "conf", "-e", "log"];
  },
  async caddy(folder, port, upstream) {
    const site = (await example("Caddyfile"))
      .replace("127.0.0.1:8080", upstream)
      .replace(/^rsvp.example.org \{/m, `http://127.0.0.1:${port} {\nbind 127.0.0.1`)
      .replace(/^\{/m, "{\nadmin off");
    await writeFile(`${folder}/Caddyfile`, site);
    return ["caddy", "run", "--config", `${folder}/Caddyfile`];
  },
};

const test = base.extend({
  /** Starts a proxy, and gives the base URL through it. */
  behind: async ({ server }, use) => {
    const folder = await mkdtemp(path.join(tmpdir(), "headcount-proxy-"));
    await chmod(folder, 0o755);
    let proxy;
    await use(async (name) => {
      const [port, direct] = [await freePort(), new URL(server.url)];
      const [program, ...args] = await PROXIES[name](folder, port, direct.host);
      proxy = spawn(program, args, { stdio: "ignore", env: { PATH: process.env.PATH, HOME: folder } });
      await once(proxy, "spawn");
      const url = server.url.replace(direct.host, `127.0.0.1:${port}`);
      await expect.poll(() => send(`${url}/healthz`, {}).catch(String)).toBe(200);
      return url;
    });
    if (proxy?.kill()) await once(proxy, "close");
    await rm(folder, { recursive: true });
  },
});

test.use({
  settings: `trusted_proxies = "127.0.0.1"
    [limits]
    store_timeout = "60s"
    edge.max = 50
    api_key = { max = 10, window = "1h" }
    submit = { min_interval = "0s", max = 2 }`,
});

for (const name of Object.keys(PROXIES)) {
  test(`behind ${name}, each client counts alone and none can choose its address`, async ({ api, server, behind, page }) => {
    const [event, url] = [await api.event(), await behind(name)];
    const guestPage = event.guestPage.replace(server.url, url);
    const reply = (from, headers) => send(guestPage, { from, headers, fields: { name: "Robot", attending: "no" } });

    expect([await reply("127.0.0.2"), await reply("127.0.0.2"), await reply("127.0.0.2")]).toEqual([201, 201, 429]);
    expect(await reply("127.0.0.2", { "X-Forwarded-For": "203.0.113.9" })).toBe(429);
    expect(await reply("127.0.0.3")).toBe(201);
    await page.goto(guestPage);
    await introduce(page, "Inès");
    await sendReply(page);
  });
}

test.describe("with the wrong proxy trusted", () => {
  test.use({ settings: 'trusted_proxies = "192.0.2.77"' });

  test("the drill names the one to trust", async ({ server, behind }) => {
    const url = await behind("nginx");

    expect(() => server.run(["drill", "--base-url", url])).toThrow("the proxy at 127.0.0.1 is not trusted");
  });
});

test("behind nginx the drill passes, and a flood stops at nginx's own limit", async ({ admin, server, behind }) => {
  const url = await behind("nginx");
  expect(server.run(["drill", "--base-url", url]), admin.email).toMatch(/edge: forged address +3 +0 +0 +3 +ok/);

  // Headcount itself never limits this path.
  const statuses = [];
  while (statuses.length < 1200) statuses.push(await send(`${url}/healthz`, { from: "127.0.0.2" }));

  expect(statuses.indexOf(429)).toBeGreaterThanOrEqual(1000);
  expect(await send(`${url}/healthz`, { from: "127.0.0.3" })).toBe(200);
});
