// A small seeded generator (mulberry32), so that a failing case can be run again.

export class Random {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  chance(probability) {
    return this.#next() < probability;
  }

  between(least, most) {
    return least + Math.floor(this.#next() * (most - least + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  #next() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }
}
