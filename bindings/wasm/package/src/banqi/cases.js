import { banqiFile } from "../host.js";
import { select } from "../suite.js";

/**
 * The published cases that have one of `ops`, one of `tags` and none of `skipTags`. None hangs on order, so
 * `ordered` leaves none out. An unknown op or tag, or an empty selection, is an error.
 * @param {import("../suite.js").Selection} [selection]
 */
export function cases(selection) {
  return select(true, banqiFile, selection);
}
