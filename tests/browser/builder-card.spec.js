// What an open card of the builder keeps while it changes shape.

import { Builder } from "./support/builder.js";
import { expect, test } from "./support/fixtures.js";
import { field, unfold } from "./support/pages.js";

const idle = (host) => expect(host.getByRole("main")).toHaveAttribute("aria-busy", "false");

test("changing the kind or Hosts only, and back, loses nothing", async ({ api, host }) => {
  const options = [{ label: "Soup", capacity: 3 }, { label: "Salad" }];
  const show_if = { question: "note", answered: false };
  const dish = { kind: "checkboxes", label: "Dish", options, other: true, required: true, max: 2, tag: "vip", show_if };
  const form = await api.form({ questions: [{ key: "note", kind: "short_text", label: "Note" }, dish] });
  const before = (await form.read()).questions;
  const builder = await Builder.open(host, form);

  await builder.edit("Dish");
  await field(builder.card, "Hosts only").check();
  await idle(host);
  for (const kind of ["date", "file", "heading", "number", "checkboxes"]) {
    await builder.card.locator("[name=kind]").selectOption(kind);
    await idle(host);
  }
  await field(builder.card, "Hosts only").uncheck();
  await idle(host);
  await builder.press("Short text");
  await builder.publish();

  expect((await form.read()).questions.slice(0, -1)).toEqual(before);
});

test("a pasted list is kept when another question is added", async ({ api, host }) => {
  const form = await api.form({ questions: [] });
  const builder = await Builder.open(host, form);

  await builder.press("Dropdown");
  await unfold(builder.card, "Paste a list");
  await field(builder.card, "Options, one on each line").fill("Soup\nSalad");
  await builder.press("Short text");
  await builder.publish();

  expect((await form.read()).questions[0].options.map(({ label }) => label)).toEqual(["Soup", "Salad"]);
});
