// The request loop: one JSON request on each line of input, one JSON answer on each line of output.

import { createInterface } from "node:readline";
import { answer } from "./protocol.mjs";
import { Refusal } from "./refusal.mjs";

/** @import { Json } from "./refusal.mjs" */

/** @param {string} line @returns {Json} */
function readRequest(line) {
  let request;
  try {
    request = JSON.parse(line);
  } catch {
    request = null;
  }
  if (typeof request !== "object" || request === null || Array.isArray(request)) {
    throw new Refusal("invalid_request", "a request must be a JSON object");
  }
  return request;
}

/** @param {string} line @returns {Json} */
function respond(line) {
  let id; // JSON.stringify leaves it out while it is undefined.
  try {
    const request = readRequest(line);
    if ("id" in request && typeof request.id !== "string" && !Number.isSafeInteger(request.id)) {
      throw new Refusal("invalid_request", "id must be a string or an integer");
    }
    id = request.id;
    return { id, ...answer(request) };
  } catch (error) {
    if (error instanceof Refusal) return { id, error: error.code, message: error.message };
    throw error; // Any other exception is a bug, so it stops the port.
  }
}

for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  if (line.trim() !== "") console.log(JSON.stringify(respond(line)));
}
