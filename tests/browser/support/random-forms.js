// Random forms with conditions, and random answers to them. Email addresses, phone numbers and links are well formed
// or blank: only the server checks those, and it refuses a form with a malformed one.

const OPTIONS = ["a", "b", "c"].map((key) => ({ key, label: key.toUpperCase() }));
const EQUALITY = ["is", "is_not"];
const ORDER = [...EQUALITY, "greater", "less"];

/** For each kind: its settings, its comparisons, values to compare with, and what a guest may type. */
const KINDS = {
  radio: { settings: choice, comparisons: EQUALITY },
  select: { settings: choice, comparisons: EQUALITY },
  checkboxes: { settings: choice, comparisons: EQUALITY },
  short_text: {
    comparisons: EQUALITY,
    values: ["red", "Café", "red wine"],
    typed: ["red", " RED ", "CAFÉ", "cafe\u0301", "red  wine", "blue", " "],
  },
  long_text: {
    comparisons: EQUALITY,
    values: ["red", "red wine"],
    typed: ["Red", "red\n", "red\nwine", "red wine", "\n"],
  },
  number: {
    settings: (random) => ({ whole: random.chance(0.3) }),
    comparisons: ORDER,
    values: [0, 2.5, 10, 1200],
    typed: ["0", "-3", "−3", "2.5", "2,5", " 10 ", "+10", "9", "1 200", "1,200", "1.200,50", "1e3", "ten"],
  },
  scale: { comparisons: ORDER, values: [1, 3, 5] },
  date: { comparisons: ORDER, values: ["2031-05-06"], typed: ["2031-05-05", "2031-05-06", "2032-01-01"] },
  time: { comparisons: ORDER, values: ["09:30"], typed: ["09:00", "09:30", "18:00"] },
  email: { typed: ["ines@example.org", " "] },
  phone: { typed: ["+43 660 1234567", " "] },
  url: { typed: ["example.org", " "] },
  consent: {},
  heading: { isPlain: true },
  page_break: { isPlain: true },
};

const ATTENDING = { key: "attending", kind: "radio", options: ["yes", "maybe", "no"].map((key) => ({ key })) };

function choice(random) {
  return { options: OPTIONS, other: random.chance(0.4) };
}

export function randomQuestions(random, isEvent) {
  const questions = [];
  const subjects = isEvent ? [ATTENDING] : [];
  for (let number = 0; number < 14; number++) {
    const kind = random.pick(Object.keys(KINDS));
    const question = { key: `q${number}`, kind, label: `Question ${number}`, ...KINDS[kind].settings?.(random) };
    if (subjects.length > 0 && random.chance(0.6)) question.show_if = randomCondition(random, subjects);
    if (!KINDS[kind].isPlain) {
      question.per_person = isEvent && random.chance(0.4);
      subjects.push(question);
    }
    questions.push(question);
  }
  return questions;
}

function randomCondition(random, subjects) {
  const tests = Array.from({ length: random.pick([1, 1, 2, 3]) }, () => randomTest(random, random.pick(subjects)));
  return tests.length === 1 ? tests[0] : { [random.pick(["all", "any"])]: tests };
}

function randomTest(random, { key, kind, options, other }) {
  const { comparisons, values } = KINDS[kind];
  if (!comparisons || random.chance(0.25)) return { question: key, answered: random.chance(0.7) };
  const keys = options?.map((option) => option.key).concat(other ? ["other"] : []);
  return { question: key, [random.pick(comparisons)]: random.pick(keys ?? values) };
}

/** A new state for a control of the form: whether it is ticked, or its value. */
export function randomState(random, { name, type, kind, options }) {
  if (type === "radio" || type === "checkbox") return { checked: random.chance(0.4) };
  if (options) return { value: random.pick(options) };
  if (name === "guests") return { value: random.pick(["Omar", "Zoë", "", " "]) };
  if (name.endsWith(".other")) return { value: random.pick(["", "", " ", "mine"]) };
  return { value: random.chance(0.2) ? "" : random.pick(KINDS[kind]?.typed ?? [""]) };
}
