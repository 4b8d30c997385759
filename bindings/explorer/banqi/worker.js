// Searches, away from the page. A worker has no import map, so each question says where the package is.

/**
 * @typedef {{ bfen: string, rules: import("dicechess-oracle/banqi").Rules, evaluation: import("dicechess-oracle/banqi").Evaluation }} Subject
 * @typedef {Subject & ({ depth: number } | { seconds: number })} Question Every action's score at a depth, or the best in a time.
 * @typedef {{ action: string, exact: string, points: number }} Score
 * @typedef {{ scores: Score[], depth: number }} Answer The best action is first.
 */

/** @param {string} action @param {import("dicechess-oracle/banqi").Fraction} value */
const scoreOf = (action, value) => ({ action, exact: String(value), points: Number(value) });

/** @param {string} url @param {Question} question @returns {Promise<Answer>} */
async function search(url, { bfen, ...settings }) {
  const { Budget, Position } = /** @type {typeof import("dicechess-oracle/banqi")} */ (await import(url));
  const position = new Position(bfen);
  if ("seconds" in settings) {
    const { action, value, depth } = position.best(settings);
    return { scores: [scoreOf(action, value)], depth };
  }
  // The page ends a search that takes too long for its user.
  const budget = new Budget(Number.MAX_SAFE_INTEGER);
  const scores = Object.entries(position.scores({ ...settings, budget })).map(([action, value]) => scoreOf(action, value));
  return { scores: scores.sort((one, other) => other.points - one.points), depth: settings.depth };
}

addEventListener("message", ({ data: { url, question } }) =>
  search(url, question).then(
    (answer) => postMessage({ answer }),
    (error) => postMessage({ error: error.message, code: error.code }),
  ),
);

export {};
