// Choosing among the published cases of either game.

import { options } from "./arguments.js";
import { OracleError } from "./native.js";

/**
 * @typedef {{ op: string } & Record<string, any>} Request A request of the protocol.
 * @typedef {Record<string, any>} Answer An answer of the protocol.
 * @typedef {{ id: string, since: number, why: string, tags: string[], faults: string[], request: Request, expect: Answer }} Case
 * @typedef {{ ops?: string[], tags?: string[], skipTags?: string[], suiteVersion?: number, ordered?: boolean }} Selection
 */

/**
 * @param {(name: string) => Promise<any>} file
 * @param {Selection | undefined} selection
 * @param {(one: Case, selection: Selection) => boolean} [isWanted] The game's own condition.
 * @returns {Promise<Case[]>}
 */
export async function select(file, selection, isWanted = () => true) {
  const given = options(selection, { ops: "array", tags: "array", skipTags: "array", suiteVersion: "number", ordered: "boolean" });
  const { ops = [], tags = [], skipTags = [], suiteVersion = Infinity } = given;
  /** @type {{ files: { name: string }[] }} */
  const manifest = await file("manifest.json");
  /** @type {Case[]} */
  const published = (await Promise.all(manifest.files.map(({ name }) => file(name)))).flatMap((topic) => topic.cases);
  const unknown = [
    ...ops.filter((op) => !published.some((one) => one.request.op === op)),
    ...[...tags, ...skipTags].filter((tag) => !published.some((one) => one.tags.includes(tag))),
  ];
  if (unknown.length > 0) throw new OracleError("invalid_request", `no case has the op or tag ${unknown.join(", ")}`);
  // A case tagged `follows` and the one before it are taken or left together.
  /** @type {Case[][]} */
  const sequences = [];
  for (const one of published.filter(({ since }) => since <= suiteVersion)) {
    if (!one.tags.includes("follows")) sequences.push([]);
    sequences[sequences.length - 1].push(one);
  }
  const isAskedFor = (/** @type {Case} */ one) => tags.length === 0 || tags.some((tag) => one.tags.includes(tag));
  const isAllowed = (/** @type {Case} */ one) =>
    (ops.length === 0 || ops.includes(one.request.op)) && !skipTags.some((tag) => one.tags.includes(tag)) && isWanted(one, given);
  const selected = sequences.filter((sequence) => sequence.some(isAskedFor) && sequence.every(isAllowed)).flat();
  if (selected.length === 0) throw new OracleError("invalid_request", "no case is selected");
  return selected;
}
