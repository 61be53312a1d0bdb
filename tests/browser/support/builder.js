// The form builder, as a host works it.

import { expect } from "@playwright/test";

import { button, field, unfold } from "./pages.js";

export class Builder {
  constructor(page) {
    this.page = page;
    this.preview = page.getByRole("region", { name: "Live preview" });
    this.card = page.locator("[data-card]");
    this.questions = page.locator("[data-key]");
  }

  /** From the page for a new event or form. `settings` holds values by label. */
  static async create(page, settings) {
    await page.waitForLoadState();
    for (const [label, value] of Object.entries(settings)) await field(page, label).fill(value);
    await button(page, "Create and choose questions").click();
    await page.waitForURL("**/questions");
    return new Builder(page);
  }

  static async open(page, form) {
    await page.goto(`${form.hostPage}/questions`);
    return new Builder(page);
  }

  question(label) {
    return this.questions.filter({ has: this.page.getByRole("link").getByText(label, { exact: true }) });
  }

  expectOrder(labels) {
    return expect(this.questions.getByRole("link").locator("b")).toHaveText(labels);
  }

  async add(kind, label, { options, slots, tick = [], onlyIf } = {}) {
    await this.press(kind);
    await field(this.card, "Label").fill(label);
    for (const name of tick) await field(this.card, name).check();
    if (options) await this.paste(options.join("\n"));
    if (slots) await this.#makeSlots(slots);
    if (onlyIf) await this.#addRule(...onlyIf);
    await this.done();
  }

  async edit(label) {
    await this.#redraw(() => this.question(label).getByRole("link").click());
  }

  async paste(list) {
    await unfold(this.card, "Paste a list");
    await field(this.card, "Options, one on each line").fill(list);
    await this.press("Add these options");
  }

  press(name) {
    return this.#redraw(() => button(this.page, name).click());
  }

  async done() {
    await this.press("Done");
    await expect(this.card).toBeHidden();
  }

  /** Leaves the host on the overview, and returns the link to share. */
  async publish() {
    await this.page.getByRole("button", { name: /^Publish/ }).click();
    return field(this.page, "Link to share").inputValue();
  }

  async #makeSlots({ from, to, minutes, places }) {
    await unfold(this.card, "Make time slots");
    await field(this.card, "First slot starts").fill(from);
    await field(this.card, "Last slot ends").fill(to);
    await field(this.card, "Minutes each").fill(String(minutes));
    await field(this.card, "Places each").fill(String(places));
    await this.press("Add these slots");
  }

  async #addRule(question, comparison, value) {
    await this.press("Add a condition");
    for (const [part, label] of Object.entries({ question, comparison })) {
      await this.#redraw(() => field(this.card, `Rule 1: ${part}`).selectOption({ label }));
    }
    if (value) await field(this.card, "Rule 1: value").selectOption({ label: value });
  }

  /** Takes a step, and waits until the server's answer is on the page. */
  async #redraw(step) {
    await step();
    await expect(this.page.getByRole("main")).not.toHaveAttribute("aria-busy", "true");
  }
}
