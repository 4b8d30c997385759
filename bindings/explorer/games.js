// What the page asks of a game, and the games that there are.

import { banqi } from "./banqi/game.js";
import { dicechess } from "./dicechess/game.js";

/**
 * @typedef {import("./navigation.js").View} View
 * @typedef {object} Game
 * @property {string} title
 * @property {string} example The position that it opens on.
 * @property {string[]} heirs Selectors for where the focus goes when its control is gone, the likeliest next step first.
 * @property {() => void} setUp
 * @property {(text: string) => string} read A position as people write it, in its written form. It throws for any other text.
 * @property {(view: View) => { position: string, played: string }} draw Returns what it drew, and throws if there is no position.
 * @property {() => void} clear Shows no position, and stops any work.
 * @property {() => Promise<import("./fixtures.js").Fixture[]>} fixtures
 * @property {(one: import("./cases.js").Case) => import("./cases.js").Setup} setUpCase
 */

/** @type {Record<import("./navigation.js").GameName, Game>} */
export const GAMES = { dicechess, banqi };

/** @param {View["game"]} game */
export function ownGameFirst(game) {
  return [...new Set([game, .../** @type {View["game"][]} */ (Object.keys(GAMES))])];
}
