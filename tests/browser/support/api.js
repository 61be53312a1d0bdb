// Arranges what a test is not about, and reads back what was stored.

import { expect } from "@playwright/test";

export class Api {
  #url;
  #key;

  constructor(url, key) {
    this.#url = url;
    this.#key = key;
  }

  event(definition = {}) {
    const when = { starts_at: "2099-05-06T18:00", ends_at: "2099-05-06T21:00", time_zone: "Europe/Vienna" };
    return this.#create("events", "e", { title: "Spring supper", ...when, ...definition });
  }

  form(definition = {}) {
    return this.#create("forms", "f", { title: "Membership", ...definition });
  }

  /** Stores a picture, and returns its name. */
  async picture(body) {
    const headers = { Authorization: `Bearer ${this.#key}` };
    return (await json(await fetch(`${this.#url}/api/v1/pictures`, { method: "POST", headers, body }))).picture;
  }

  async #create(collection, prefix, definition) {
    const { id, slug } = await this.#call("POST", collection, { published: true, ...definition });
    const path = `${collection}/${slug}`;
    const guestPage = `${this.#url}/${prefix}/${slug}`;
    return {
      guestPage,
      hostPage: `${this.#url}/host/forms/${id}`,
      read: () => this.#call("GET", path),
      change: (changes) => this.#call("PATCH", path, changes),
      responses: async () => (await this.#call("GET", `${path}/responses`)).items,
      reply: (fields) => reply(guestPage, fields),
    };
  }

  async #call(method, path, body) {
    const headers = { Authorization: `Bearer ${this.#key}`, "Content-Type": "application/json" };
    return json(await fetch(`${this.#url}/api/v1/${path}`, { method, headers, body: body && JSON.stringify(body) }));
  }
}

async function reply(url, fields) {
  const pairs = Object.entries(fields).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  const headers = { Accept: "application/json" };
  return json(await fetch(url, { method: "POST", headers, body: new URLSearchParams(pairs) }));
}

async function json(response) {
  const text = await response.text();
  expect(response.ok, `${response.url} gave ${response.status}: ${text}`).toBe(true);
  return JSON.parse(text);
}
