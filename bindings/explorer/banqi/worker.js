// Searches, away from the page. A worker has no import map, so each question says where the package is.

/**
 * @typedef {{ bfen: string, rules: import("dicechess-oracle/banqi").Rules, evaluation: import("dicechess-oracle/banqi").Evaluation }} Subject
 * @typedef {(Subject & { depth: number }) | { game: Record<string, unknown>, seconds: number }} Question
 *   Every action's score at a depth, or the player's action in a game.
 * @typedef {{ action: string, exact: string, points: number }} Score
 * @typedef {Score[] | string} Answer The best score is first.
 */

/** @param {string} action @param {import("dicechess-oracle/banqi").Fraction} value */
const scoreOf = (action, value) => ({ action, exact: String(value), points: Number(value) });

/** @param {string} url @param {Question} question @returns {Promise<Answer>} */
async function search(url, question) {
  const { Budget, Game, Position } = /** @type {typeof import("dicechess-oracle/banqi")} */ (await import(url));
  if ("seconds" in question) return new Game(question.game).choose({ seconds: question.seconds });
  const { bfen, ...settings } = question;
  // The page ends a search that takes too long for its user.
  const budget = new Budget(Number.MAX_SAFE_INTEGER);
  const scores = Object.entries(new Position(bfen).scores({ ...settings, budget })).map(([action, value]) => scoreOf(action, value));
  return scores.sort((one, other) => other.points - one.points);
}

addEventListener("message", ({ data: { url, question } }) =>
  search(url, question).then(
    (answer) => postMessage({ answer }),
    (error) => postMessage({ error: error.message, code: error.code }),
  ),
);

export {};
