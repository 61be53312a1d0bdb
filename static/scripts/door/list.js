// This door's copy of the list, as the server last gave it.

/** @typedef {{at: number, by: string, act: string}} Arrival */
/** @typedef {{id: number, name: string, arrival?: Arrival}} Person */
/** @typedef {{id: number | string, maybe?: boolean, walk_in?: string, people: Person[]}} Party A walk-in has its act's id until it is sent. */
/** @typedef {{arrived: number, expected: number, free: number | null}} Counts */
/** @typedef {{parties: Record<string, Party | null>, cursor: Record<string, string>, more: boolean, counts: Counts}} Page */

/** @type {Map<Party["id"], {party: Party, words: string}>} */
const entries = new Map();
/** @type {Set<Party["id"]>} From an earlier visit, and not named by the server yet. */
const doubted = new Set();
/** @type {{party: Party, words: string}[] | null} */
let sorted = null;

export const list = {
  /** @type {Counts} */
  counts: { arrived: 0, expected: 0, free: null },
  /** @type {Page["cursor"]} */
  cursor: {},
  isWhole: false,
  /** Rises with every change. */
  version: 0,

  /** @param {Party["id"]} id */
  get: (id) => entries.get(id)?.party,
  all: () => [...entries.values()].map(({ party }) => party),

  /**
   * @param {Party["id"]} id
   * @param {Party | null} party
   */
  put(id, party) {
    const [known, words] = [entries.get(id), party ? wordsOf(party) : ""];
    doubted.delete(id);
    list.version += 1;
    if (party && known?.words === words) known.party = party;
    else if (party ? entries.set(id, { party, words }) : entries.delete(id)) sorted = null;
  },

  /** @param {Page} page */
  takeIn({ parties, cursor, more, counts }) {
    for (const [id, party] of Object.entries(parties)) list.put(Number(id), party);
    if (!more) doubted.forEach((id) => list.put(id, null));
    Object.assign(list, { cursor, counts, isWhole: list.isWhole || !more });
  },

  /** @param {{parties: Party[], counts: Counts}} copy */
  restore({ parties, counts }) {
    for (const party of parties) {
      list.put(party.id, party);
      doubted.add(party.id);
    }
    Object.assign(list, { counts, isWhole: true });
  },

  /**
   * From A to Z.
   * @param {string} typed
   */
  *find(typed) {
    const starts = startsOf(typed);
    sorted ??= [...entries.values()].sort((one, other) => Number(one.words > other.words) - Number(one.words < other.words));
    for (const { party, words } of sorted) if (starts.every((start) => words.includes(start))) yield party;
  },
};

/**
 * @param {Party} party
 * @param {string} typed
 */
export function matches(party, typed) {
  return startsOf(typed).every((start) => wordsOf(party).includes(start));
}

/** @type {Record<string, string>} Letters that no keyboard's plain letter and an accent make. */
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** @param {string} text */
function pieces(text) {
  const folded = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return folded.replace(/./gu, (letter) => PLAIN[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Each after a space. `O'Neill` gives `o`, `neill` and `oneill`.
 * @param {Party} party
 */
function wordsOf({ people }) {
  const words = people.flatMap(({ name }) => name.split(" ")).map(pieces);
  return ` ${words.flatMap((parts) => (parts.length > 1 ? [...parts, parts.join("")] : parts)).join(" ")}`;
}

/**
 * In a script without spaces, a word may start anywhere.
 * @param {string} typed
 */
function startsOf(typed) {
  return pieces(typed).map((piece) => (/^[\u0e00-\u11ff\u2e80-\uffff]/.test(piece) ? piece : ` ${piece}`));
}
