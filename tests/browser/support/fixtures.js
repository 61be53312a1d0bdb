// Each test gets a fresh server. It fails if that logs an error, or if a browser meets a script or console error,
// a breach of the content security policy, a missing asset, a 5xx or a request outside the base URL.

import { test as base, expect } from "@playwright/test";

import { Api } from "./api.js";
import { RELAXED_LIMITS, Server } from "./server.js";

export { expect };

export const ADMIN = { email: "ada@example.org", password: "a long enough password" };

/** For promises that hold both with scripts and without. */
export const MODES = [
  { scripts: true, mode: "with scripts" },
  { scripts: false, mode: "without scripts" },
];

export const test = base.extend({
  settings: [RELAXED_LIMITS, { option: true }],

  server: async ({ settings }, use) => {
    const server = new Server();
    try {
      await server.start(settings);
      await use(server);
    } finally {
      await server.stop();
    }
    expect(server.log.match(/^.*( ERROR |panicked).*$/gm) ?? [], "errors in the server's log").toEqual([]);
  },

  /** Opens a browser with cookies of its own, at `url`. Paths have no leading slash, so that they keep the base URL's. */
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (url, { scripts = true, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: `${server.url}/`, javaScriptEnabled: scripts, ...options });
      contexts.push(context);
      watch(context, server.url, faults);
      const page = await context.newPage();
      if (url) await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, "faults seen by the browser").toEqual([]);
  },

  admin: async ({ server }, use) => {
    server.run(["user", "add", ADMIN.email, "--admin"], ADMIN.password);
    await use(ADMIN);
  },

  api: async ({ server, admin }, use) => {
    await use(new Api(server.url, server.run(["key", "create", admin.email])));
  },

  /** A browser in which the admin is signed in. */
  host: async ({ visit, admin }, use) => {
    const page = await visit("sign-in");
    await signIn(page, admin);
    await expect(page).toHaveURL("host");
    await use(page);
  },
});

export async function signIn(page, { email, password }) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

function watch(context, baseUrl, faults) {
  context.on("weberror", (error) => faults.push(`${error.error().stack}`));
  // Chromium reports breaches of the policy here too. It also logs each refusal, such as a 422, which is no fault,
  // and each request while a test has cut the network.
  context.on("console", (message) => {
    const isRefusal = /the server responded with a status of|ERR_INTERNET_DISCONNECTED/.test(message.text());
    if (message.type() === "error" && !isRefusal) faults.push(`${message.location().url}: ${message.text()}`);
  });
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !`${url}/`.startsWith(`${baseUrl}/`)) faults.push(`A request elsewhere: ${url}`);
  });
  context.on("response", (response) => {
    const isAsset = !["document", "fetch"].includes(response.request().resourceType());
    if (response.status() >= (isAsset ? 400 : 500)) faults.push(`${response.url()} gave ${response.status()}`);
  });
}
