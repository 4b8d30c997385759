import { guarded, native } from "./native.js";

/** @typedef {import("../pkg/dicechess_wasm.js").Budget} NativeBudget */

/** @type {WeakMap<Budget, { own: NativeBudget, used: number, exhausted: boolean, lent: boolean }>} */
const states = new WeakMap();

/** @param {Budget} budget */
function stateOf(budget) {
  const found = states.get(budget);
  if (!found) throw new TypeError("expected a Budget");
  return found;
}

/** A cumulative, sticky limit on units of work. It serves one call at a time. */
export class Budget {
  /** @param {number} limit */
  constructor(limit) {
    const own = guarded(() => new native.Budget(Number(limit ?? NaN)));
    states.set(this, { own, used: 0, exhausted: own.exhausted(), lent: false });
    /** @readonly */
    this.limit = limit;
  }

  get used() {
    return stateOf(this).used;
  }

  get exhausted() {
    return stateOf(this).exhausted;
  }
}

/**
 * Makes a native call under the caller's budget, or none.
 * @template T @param {Budget | undefined} budget @param {(budget: NativeBudget) => T} call @returns {T}
 */
export function within(budget, call) {
  if (budget === undefined) {
    const unlimited = new native.Budget();
    try {
      return guarded(() => call(unlimited));
    } finally {
      unlimited.free();
    }
  }
  // An evaluation function can reach the budget of its own search, which the module holds meanwhile.
  const state = stateOf(budget);
  if (state.lent) throw new TypeError("a Budget serves one call at a time");
  state.lent = true;
  try {
    return guarded(() => call(state.own));
  } finally {
    Object.assign(state, { used: state.own.used(), exhausted: state.own.exhausted(), lent: false });
  }
}
