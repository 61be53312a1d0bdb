// The script and the server each decide what is shown, and must agree. Set SEED to try other forms.

import { expect, test } from "./support/fixtures.js";
import { Random } from "./support/random.js";
import { randomQuestions, randomState } from "./support/random-forms.js";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const FORMS = 30;
const ANSWERS_EACH = 12;

test("the script and the server agree on what is shown", async ({ api, visit }) => {
  const page = await visit();
  let switches = 0;

  for (let seed = FIRST_SEED; seed < FIRST_SEED + FORMS; seed++) {
    const random = new Random(seed);
    const isEvent = random.chance(0.7);
    const questions = randomQuestions(random, isEvent);
    const form = await (isEvent ? api.event({ questions, max_guests: 2 }) : api.form({ questions, ask_name: true }));
    await page.goto(form.guestPage);
    const controls = await page.evaluate(listControls);
    let before;

    for (let round = 0; round < ANSWERS_EACH; round++) {
      const { sent, status, script, server } = await page.evaluate(
        answer,
        controls.map((control) => randomState(random, control)),
      );
      expect(status).toBe(422);
      expect(script, `SEED=${seed}\n${JSON.stringify(questions)}\n${sent}`).toEqual(server);
      switches += Object.keys(server).filter((field) => before && before[field] !== server[field]).length;
      before = server;
    }
  }
  expect(switches, "questions that appeared or went").toBeGreaterThan(FORMS * ANSWERS_EACH);
});

function listControls() {
  return [...document.querySelectorAll("[data-reply] [name]:not([type=hidden], button)")].map((control) => ({
    name: control.name,
    type: control.type,
    kind: control.closest("[data-kind]")?.dataset.kind,
    options: control.options && [...control.options].map((option) => option.value),
  }));
}

/** Fills in the form, then sends it with no name, so that the server gives it back with its own verdicts. */
async function answer(states) {
  const form = document.querySelector("[data-reply]");
  const controls = form.querySelectorAll("[name]:not([type=hidden], button)");
  controls.forEach((control, index) => Object.assign(control, states[index]));
  controls[0].dispatchEvent(new Event("input", { bubbles: true }));
  const body = new URLSearchParams(new FormData(form));
  body.delete("_page");
  const response = await fetch(form.action, { method: "POST", body, headers: { Accept: "text/html" } });
  const returned = new DOMParser().parseFromString(await response.text(), "text/html");
  const shown = (root) =>
    Object.fromEntries(
      [...root.querySelectorAll("[data-field]")].map((field) => [
        field.dataset.field,
        !field.hasAttribute("data-unmet"),
      ]),
    );
  return { sent: String(body), status: response.status, script: shown(form), server: shown(returned) };
}
