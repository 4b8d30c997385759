import { diceChessFile } from "../host.js";
import { select } from "../suite.js";

/**
 * The published cases that have one of `ops`, one of `tags` and none of `skipTags`. With `ordered` false, those
 * that hang on order are left out. An unknown op or tag, or an empty selection, is an error.
 * The cases of `successors`, an alternative to `turn_states`, are left out unless `ops` names it.
 * @param {import("../suite.js").Selection} [selection]
 */
export function cases(selection) {
  return select(false, diceChessFile, selection);
}
