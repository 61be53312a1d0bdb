// Meets a page's challenge: finds the number whose hash is the target, and sends the form with it.
// It has a SHA-256 of its own, for one block, since browsers offer WebCrypto only on HTTPS and one call at a time.

const TRIES_BETWEEN_PAUSES = 40_000;

const primes = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((other) => other >= number || number % other));
const fraction = (/** @type {number} */ root) => (root % 1) * 2 ** 32;
const START = Int32Array.from(primes.slice(0, 8), (prime) => fraction(Math.sqrt(prime)));
const ROUNDS = Int32Array.from(primes, (prime) => fraction(Math.cbrt(prime)));

const turn = (/** @type {number} */ word, /** @type {number} */ by) => (word >>> by) | (word << (32 - by));
const words = (/** @type {string} */ hex) => Int32Array.from(hex.match(/.{8}/g) ?? [], (word) => parseInt(word, 16));

/**
 * Whether the hash of the block in the first 16 words of `w` starts with `target`.
 * @param {Int32Array} w
 * @param {Int32Array} target
 */
function matches(w, target) {
  let a = START[0], b = START[1], c = START[2], d = START[3], e = START[4], f = START[5], g = START[6], h = START[7];
  for (let i = 0; i < 64; i++) {
    if (i >= 16) {
      const x = w[i - 15], y = w[i - 2];
      w[i] = w[i - 16] + (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + w[i - 7] + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
    }
    const first = (h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + w[i]) | 0;
    const second = ((turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c))) | 0;
    h = g; g = f; f = e; e = (d + first) | 0;
    d = c; c = b; b = a; a = (first + second) | 0;
  }
  return ((a + START[0]) | 0) === target[0] && ((b + START[1]) | 0) === target[1];
}

/** @param {DOMStringMap} challenge */
async function solve({ salt = "", target = "", work }) {
  const [block, wanted, end] = [new Int32Array(64), words(target), Number(work)];
  // The salt, the number, and the padding of a message of 160 bits.
  block.set(words(salt));
  [block[5], block[15]] = [1 << 31, 160];
  for (let number = 0; number < end; number++) {
    block[4] = number;
    if (matches(block, wanted)) return `${number}`;
    if (number % TRIES_BETWEEN_PAUSES) continue;
    document.querySelector("[name=_solution] ~ progress")?.setAttribute("value", `${number / end}`);
    await pause();
  }
  return "none";
}

/** Lets the page draw. Unlike a timer, a message is not slowed in a hidden tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

const solution = document.querySelector("[name=_solution]");
if (solution instanceof HTMLInputElement && solution.form) {
  const form = solution.form;
  let isWanted = "resends" in solution.dataset;
  const holdBack = (/** @type {SubmitEvent} */ event) => {
    // Going back a page needs no solution.
    if (event.submitter?.matches("[value=back]")) return;
    event.preventDefault();
    isWanted = true;
  };
  form.addEventListener("submit", holdBack);
  solve(solution.dataset).then((number) => {
    solution.value = number;
    form.removeEventListener("submit", holdBack);
    if (isWanted) form.requestSubmit();
  });
}
