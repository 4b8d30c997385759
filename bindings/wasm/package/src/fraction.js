// Exact values, which may pass 53 bits.

/**
 * `String()` gives `31/10` or `6`, and `Number()` the nearest number. In JSON its two parts are strings.
 * @typedef {{ numerator: bigint, denominator: bigint }} Fraction
 */

/**
 * Adds methods that are not enumerable, so that the object still equals its literal.
 * @template {object} T @param {T} object @param {Record<string, Function>} methods @returns {T}
 */
function withMethods(object, methods) {
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(object, name, { value });
  return object;
}

/** @this {object} */
function toJSON() {
  return Object.fromEntries(Object.entries(this).map(([key, value]) => [key, typeof value === "bigint" ? String(value) : value]));
}

/** @this {Fraction} */
function toString() {
  return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
}

/** @this {Fraction} */
function valueOf() {
  return Number(this.numerator) / Number(this.denominator);
}

/** @param {string | number | bigint} numerator @param {string | number | bigint} [denominator] @returns {Fraction} */
export function fraction(numerator, denominator = 1) {
  return withMethods({ numerator: BigInt(numerator), denominator: BigInt(denominator) }, { toJSON, toString, valueOf });
}

/** Lets `JSON.stringify` write an object's own bigints, as strings. @template {object} T @param {T} object @returns {T} */
export function serialisable(object) {
  return withMethods(object, { toJSON });
}
