// The WebAssembly module, and how its results and errors become JavaScript's.

import * as glue from "../pkg/dicechess_wasm.js";
import { wasm } from "./host.js";

glue.initSync({ module: wasm });

/** @type {typeof glue} */
export const native = glue;

/**
 * @typedef {"invalid_dfen" | "illegal_turn" | "invalid_bfen" | "illegal_action" | "game_over" | "invalid_request"
 *   | "too_large" | "budget_exhausted"} ErrorCode
 */

/** Why a call gave no result. */
export class OracleError extends Error {
  /** @param {ErrorCode} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.name = "OracleError";
    this.code = code;
  }
}

/** @template T @param {() => T} call @returns {T} */
export function guarded(call) {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const colon = thrown.indexOf(":");
    throw new OracleError(/** @type {ErrorCode} */ (thrown.slice(0, colon)), thrown.slice(colon + 1));
  }
}

/** The JSON of a native call. @param {() => string} call @returns {any} */
export function parsed(call) {
  return JSON.parse(guarded(call));
}

/** Reads JSON, with its keys in camel case. @param {string} json @returns {any} */
export function camelCased(json) {
  return JSON.parse(json.replace(/(?<=[{,])"[a-z_]+":/g, (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase())));
}
