// What the searches of both games share.

import { isPlain, json } from "./arguments.js";
import { within } from "./budget.js";

export const SEARCH_OPTIONS = { depth: "number", seconds: "number", budget: "object", prices: "object", evaluate: "function" };

/**
 * Makes a native search. An exception in the caller's `evaluate` stops it, and is thrown once the module has returned.
 * @template T
 * @param {{ budget?: import("./budget.js").Budget, prices?: object, evaluation?: string, evaluate?: Function }} settings
 * @param {(text: string, color: string) => unknown[]} leaf The arguments of `evaluate`.
 * @param {(options: object, budget: import("./budget.js").NativeBudget) => T} search
 * @returns {T}
 */
export function searching(settings, leaf, search) {
  const { budget, prices, evaluation, evaluate } = settings;
  if ([prices, evaluation, evaluate].filter((one) => one !== undefined).length > 1) {
    throw new TypeError("give one way to value a position, not several");
  }
  if (prices && !isPlain(prices)) {
    throw new TypeError("the prices must be a plain object, such as { P: 100 }");
  }
  /** @type {unknown[]} */
  const failures = [];
  const evaluator = evaluate && {
    /** @param {string} text @param {string} color */
    evaluate(text, color) {
      try {
        const value = evaluate(...leaf(text, color));
        if (!Number.isFinite(value)) throw new TypeError(`evaluate must return a finite number, not ${String(value)}`);
        return value;
      } catch (thrown) {
        failures.push(thrown);
      }
    },
  };
  let found;
  try {
    found = within(budget, (lent) => search({ ...settings, prices: prices && json(prices), evaluator }, lent));
  } catch (thrown) {
    failures.push(thrown);
  }
  if (failures.length > 0) throw failures[0];
  return /** @type {T} */ (found);
}
