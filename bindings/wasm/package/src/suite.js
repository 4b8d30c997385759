// Choosing among the published cases of either game.

import { json, options } from "./arguments.js";
import { native, parsed } from "./native.js";

/**
 * @typedef {{ op: string } & Record<string, any>} Request A request of the protocol.
 * @typedef {Record<string, any>} Answer An answer of the protocol.
 * @typedef {{ id: string, since: number, why: string, tags: string[], faults: string[], request: Request, expect: Answer }} Case
 * @typedef {{ ops?: string[], tags?: string[], skipTags?: string[], suiteVersion?: number, ordered?: boolean }} Selection
 */

/**
 * @param {boolean} isBanqi
 * @param {(name: string) => Promise<any>} file
 * @param {Selection | undefined} selection
 * @returns {Promise<Case[]>}
 */
export async function select(isBanqi, file, selection) {
  const given = options(selection, { ops: "array", tags: "array", skipTags: "array", suiteVersion: "number", ordered: "boolean" });
  const { ops, tags, skipTags, suiteVersion, ordered = true } = given;
  /** @type {{ files: { name: string }[] }} */
  const manifest = await file("manifest.json");
  /** @type {Case[]} */
  const published = (await Promise.all(manifest.files.map(({ name }) => file(name)))).flatMap((topic) => topic.cases);
  const chosen = json({ ops, tags, skip_tags: skipTags, suite_version: suiteVersion });
  /** @type {number[]} */
  const taken = parsed(() => native.select(isBanqi, json(published), chosen, ordered));
  return taken.map((index) => published[index]);
}
