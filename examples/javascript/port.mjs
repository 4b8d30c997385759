// A minimal Dice Chess port: `hello` and `turn_paths` from section 10 of docs/specification.md.
//
//     dicechess-oracle check --claim pieces,pawns,promotion,castling,en-passant,dice,maximum,king-capture \
//         -- node examples/javascript/port.mjs

import { createInterface } from "node:readline";
import { InvalidDfenError, parse, turnPaths } from "./rules.mjs";

/** @type {(error: string, message: string) => object} */
const refusal = (error, message) => ({ error, message });

/** @type {(request: Record<string, unknown>) => object} */
function dispatch({ op, dfen }) {
  if (typeof op !== "string") return refusal("invalid_request", "op must be a string");
  if (op === "hello") {
    return { protocol: 1, name: "javascript-example", ops: ["turn_paths"], ordered: false, budgets: false };
  }
  if (op !== "turn_paths") return refusal("unsupported", `unknown op ${op}`);
  if (typeof dfen !== "string") return refusal("invalid_request", "dfen must be a string");
  try {
    return { paths: turnPaths(parse(dfen)) };
  } catch (error) {
    if (error instanceof InvalidDfenError) return refusal("invalid_dfen", error.message);
    throw error;
  }
}

/** @type {(line: string) => object} */
function answer(line) {
  let request;
  try {
    request = JSON.parse(line);
  } catch {
    return refusal("invalid_request", "the line is not JSON");
  }
  if (typeof request !== "object" || request === null || Array.isArray(request)) {
    return refusal("invalid_request", "a request must be a JSON object");
  }
  const { id } = request;
  if (id !== undefined && typeof id !== "string" && !Number.isSafeInteger(id)) {
    return refusal("invalid_request", "id must be a string or an integer");
  }
  // JSON.stringify leaves out an undefined id.
  return { id, ...dispatch(request) };
}

for await (const line of createInterface({ input: process.stdin })) {
  // Node does not hold back output, so there is nothing to flush.
  if (line.trim()) console.log(JSON.stringify(answer(line)));
}
