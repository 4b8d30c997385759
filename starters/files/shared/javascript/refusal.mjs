// Refusing a request, and reading its keys.

/** @typedef {Record<string, unknown>} Json */

/** A request that is answered with one of the specification's error codes. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * The string under a key, which is required unless it has a fallback.
 * @param {Json} request @param {string} key @param {string} [fallback]
 */
export function readString(request, key, fallback) {
  const value = key in request ? request[key] : fallback;
  if (typeof value !== "string") throw new Refusal("invalid_request", `${key} must be a string`);
  return value;
}

/**
 * The integer under a key, or undefined if the key is absent.
 * @param {Json} request @param {string} key @param {number} minimum
 */
export function readInteger(request, key, minimum) {
  const value = request[key];
  if (value === undefined) return undefined;
  if (typeof value !== "number" || !Number.isSafeInteger(value) || value < minimum) {
    throw new Refusal("invalid_request", `${key} must be an integer, ${minimum} or more`);
  }
  return value;
}
