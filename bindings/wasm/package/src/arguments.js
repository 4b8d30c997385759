// The generated glue checks nothing, and an exception inside the module would not be unwound. So all is checked here.

/** @param {unknown} value */
const typeOf = (value) => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

/** @param {unknown} value @param {string} name The argument's. @returns {string} */
export function string(value, name) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string, not ${typeOf(value)}`);
  return value;
}

/** @param {unknown} value @param {string} name The argument's. @returns {number} */
export function number(value, name) {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number, not ${typeOf(value)}`);
  return value;
}

/** @param {unknown} value */
export function json(value) {
  return string(JSON.stringify(value), "the JSON of an argument");
}

/** Whether it is an object literal, from any realm: Jest has its own. @param {unknown} value */
export function isPlain(value) {
  if (typeOf(value) !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * The options that are set. Any that `types` does not name, or gives another type, is an error.
 * @template {object} T @param {T | undefined} given @param {Record<string, string>} types @returns {Partial<T>}
 */
export function options(given, types) {
  if (given === undefined) return {};
  const known = () => Object.keys(types).join(", ");
  if (!isPlain(given)) {
    throw new TypeError(`expected a plain object of options: ${known()}`);
  }
  const entries = Object.entries(given);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(types, name)) throw new TypeError(`unknown option ${name}: the options are ${known()}`);
    if (value != null && !types[name].split(" or ").includes(typeOf(value))) {
      throw new TypeError(`the option ${name} must be of type ${types[name]}, not ${typeOf(value)}`);
    }
  }
  return /** @type {Partial<T>} */ (Object.fromEntries(entries.filter(([, value]) => value != null)));
}
