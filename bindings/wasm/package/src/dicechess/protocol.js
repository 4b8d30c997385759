// Answering requests, and judging answers.

import { json, options, string } from "../arguments.js";
import { native, parsed } from "../native.js";

/** @import { Answer, Case, Request } from "../suite.js" */

/**
 * The answer to any request of the protocol. A refusal is an answer too, with the key `error`.
 * @param {Request} request @param {"optimized" | "reference"} [engine] @returns {Answer}
 */
export function answer(request, engine = "optimized") {
  return parsed(() => native.answer(false, json(request), string(engine, "engine")));
}

/**
 * What is wrong with an answer to a case, in sentences; none if it is right.
 * @param {Pick<Case, "request" | "expect">} testCase @param {Answer} actual @param {{ ordered?: boolean }} [settings]
 * @returns {string[]}
 */
export function differences({ request, expect }, actual, settings) {
  const { ordered = true } = options(settings, { ordered: "boolean" });
  return parsed(() => native.differences(false, json(request), json(expect), json(actual), ordered));
}
