// Reads answers and tests them as src/questions does, so that questions appear at once. The server decides.

/** @typedef {string | number} Literal */
/** @typedef {{question: string, is?: Literal, is_not?: Literal, answered?: boolean, greater?: Literal, less?: Literal}} Test */
/** @typedef {Test | {all: Test[]} | {any: Test[]}} Condition */
/** @typedef {string[] | number | undefined} Answer */

/** @param {string} typed */
export const clean = (typed) => typed.replace(/[^\P{Cc}\n\t]/gu, "").trim().normalize();

/**
 * What the server would refuse is no answer.
 * @param {URLSearchParams} fields
 * @param {DOMStringMap} question
 * @returns {Answer}
 */
export function readAnswer(fields, { field = "", kind = "", whole, min, max }) {
  const given = (/** @type {string} */ name) => fields.getAll(name).map(clean).filter(Boolean);
  const fits = (/** @type {number} */ number) => number >= Number(min ?? -Infinity) && number <= Number(max ?? Infinity);
  let values = given(field);
  if (kind === "number" || kind === "scale") {
    const number = readNumber(values[0] ?? "", whole !== undefined);
    return number !== undefined && fits(number) && (whole === undefined || Number.isInteger(number)) ? number : undefined;
  }
  if (kind === "date") values = values.filter((day) => day >= (min ?? day) && day <= (max ?? day));
  if (kind === "address") values = given(`${field}.city`).length ? given(`${field}.line1`) : [];
  if (kind === "file") values = [...(fields.has(`${field}.remove`) ? [] : values), ...given(`${field}.upload`)];
  const hasOtherText = given(`${field}.other`).length > 0;
  if (fields.has(`${field}.other`) && values.includes("other")) {
    if (!hasOtherText) return undefined;
  } else if (hasOtherText && (kind === "checkboxes" || !values.length)) values.push("other");
  return values.length && (kind !== "checkboxes" || fits(values.length)) ? values : undefined;
}

/**
 * @param {string} typed
 * @param {boolean} whole
 */
function readNumber(typed, whole) {
  const unsigned = typed.replace(/^[-−+]/, "");
  const isAmbiguous = /^[1-9]\d{0,2}[.,]\d{3}$/.test(unsigned);
  const [, before = "", mark = "", after = ""] = /^(.*)([.,])(.*)$/.exec(unsigned) ?? [];
  const [integer, fraction] = !mark || isAmbiguous || before.includes(mark) ? [unsigned, ""] : [before, after];
  const isNumber = /^(\d*|\d{1,3}([.,\s'’]\d{3})+)$/.test(integer) && /^\d*$/.test(fraction) && integer + fraction !== "";
  if (!isNumber || (isAmbiguous && !whole)) return undefined;
  return Number(`${/^[-−]/.test(typed) ? "-" : ""}0${integer.replace(/\D/g, "")}.${fraction}`);
}

/**
 * @param {Condition} condition
 * @param {(key: string) => Answer[]} answersTo Everyone's whose answer counts. One that passes is enough.
 */
export function holds(condition, answersTo) {
  const isMet = (/** @type {Test} */ test) => answersTo(test.question).some((answer) => passes(test, answer));
  if ("any" in condition) return condition.any.some(isMet);
  return "all" in condition ? condition.all.every(isMet) : isMet(condition);
}

/**
 * @param {Test} test
 * @param {Answer} answer
 */
function passes(test, answer) {
  const values = typeof answer === "number" ? [answer] : (answer ?? []);
  const is = (/** @type {Literal} */ expected) => values.some((value) => `${value}`.toLowerCase() === `${expected}`.toLowerCase());
  const { greater, less } = test;
  if (test.is !== undefined) return is(test.is);
  if (test.is_not !== undefined) return !is(test.is_not);
  if (greater !== undefined) return values.some((value) => value > greater);
  if (less !== undefined) return values.some((value) => value < less);
  return (answer !== undefined) === test.answered;
}
