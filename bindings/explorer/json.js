// JSON for people to read.

const WIDTH = 44;

/**
 * One key to a line. What is short stays on its line, and a list of plain values is left for the page to wrap.
 * @param {unknown} value @param {string} [indent] @returns {string}
 */
export function readable(value, indent = "") {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const items = Object.entries(value).map(([key, item]) => (isList ? "" : `${JSON.stringify(key)}: `) + readable(item, `${indent}  `));
  const [open, close] = isList ? "[]" : "{}";
  const line = open + items.join(", ") + close;
  if (line.length <= WIDTH || (isList && value.every((item) => typeof item !== "object"))) return line;
  return `${open}\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}${close}`;
}
