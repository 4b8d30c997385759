// Banqi's fixtures and failures, as positions and actions.

import { Game, Position, answer } from "dicechess-oracle/banqi";
import { messageOf } from "../dom.js";

/** How many of the words the protocol accepts, given that it refuses the whole. @param {object} game @param {string[]} words */
function acceptedOf(game, words) {
  let [accepted, refused] = [0, words.length];
  while (refused - accepted > 1) {
    const middle = (accepted + refused) >> 1;
    if (answer({ op: "outcome", ...game, played: words.slice(0, middle).join(" ") }).error) refused = middle;
    else accepted = middle;
  }
  return accepted;
}

/** @param {Record<string, any>} request @param {string[]} before @param {string} word */
function reasonAgainst({ bfen, rules }, before, word) {
  try {
    const game = new Game(new Position(bfen), rules ?? undefined);
    game.play(before);
    game.play(word);
    // A game forgives what the protocol does not, such as capitals.
    return `${word} is not written in the strict form`;
  } catch (error) {
    return messageOf(error);
  }
}

/** @param {import("../cases.js").Case} one @returns {import("../cases.js").Setup} */
export function setUpCase({ request, expect, kind }) {
  const { bfen, rules, op, depth, evaluation } = request;
  const words = request.played ? String(request.played).split(" ") : [];
  const setup = {
    position: String(bfen ?? ""),
    rules: rules && typeof rules === "object" ? JSON.stringify(rules) : (rules ?? ""),
    ...(evaluation && { depth: String(depth), evaluation }),
  };
  if (expect.error === "illegal_action") {
    const before = words.slice(0, acceptedOf({ bfen, rules }, words));
    const word = words[before.length] ?? "";
    const notes = kind ? [] : [`The oracle refuses it: ${reasonAgainst(request, before, word)}.`];
    return { ...setup, played: before.join(" "), notes, groups: [{ kind: "wrong", label: "Must be refused, in dashed red.", paths: [word] }] };
  }
  if (op === "play" && words.length > 0 && !expect.error) {
    const label = `${words.length > 1 ? "The last action must" : "Must"} be accepted, in solid green.`;
    return { ...setup, played: words.slice(0, -1).join(" "), notes: [], groups: [{ kind: "right", label, paths: words.slice(-1) }] };
  }
  return { ...setup, played: words.join(" "), notes: [], groups: [] };
}
