// What is shown, kept in the address and the browser's history. The page is drawn from that alone, so Back,
// Forward and a reload need no code of their own. Drawing never changes an address, and each change that a user makes
// is a new entry, so no change loses anything.

/**
 * @typedef {"dicechess" | "banqi"} GameName
 * @typedef {Partial<Record<typeof KEYS[number], string>>} Settings
 * @typedef {Settings & { game: GameName, position: string, opened?: import("./details.js").Opened }} View
 */

/** `other` is the address of the game that is not shown. */
const KEYS = /** @type {const} */ (["played", "rules", "depth", "evaluation", "engine", "seconds", "find", "case", "other"]);

/** @type {View} */
let view;
/** @type {(view: View, isAsked: boolean) => void} */
let draw;
/** @type {Record<GameName, { example: string }>} */
let games;

export function current() {
  return view;
}

/** @param {View} shown */
function addressOf(shown) {
  const address = new URLSearchParams({ [shown.game === "banqi" ? "bfen" : "dfen"]: shown.position });
  for (const key of KEYS) if (shown[key]) address.set(key, shown[key]);
  return String(address);
}

/** @param {string} text @returns {View} */
function viewAt(text) {
  const address = new URLSearchParams(text);
  const settings = Object.fromEntries(KEYS.flatMap((key) => (address.has(key) ? [[key, address.get(key)]] : [])));
  const position = address.get("bfen") ?? address.get("dfen") ?? games.dicechess.example;
  return { ...settings, game: address.has("bfen") ? "banqi" : "dicechess", position };
}

/** A game as it was left. @param {GameName} game @returns {View} */
export function lastViewOf(game) {
  const found = [view, view.other ? viewAt(view.other) : undefined].find((one) => one?.game === game);
  return found ?? { game, position: games[game].example };
}

/** Goes to a view, from which Back returns. @param {View} next */
export function visit(next) {
  const before = view;
  view = { ...next, other: next.game === before.game ? before.other : addressOf({ ...before, other: "" }) };
  // A failure comes from a private file, so it goes in the entry's state and not in its address.
  if (addressOf(view) !== addressOf(before) || view.opened?.row !== before.opened?.row) history.pushState(view.opened ?? null, "", `#${addressOf(view)}`);
  draw(view, true);
}

/** @param {Partial<View>} changes */
export function change(changes) {
  visit({ ...view, ...changes });
}

/** Goes to a position that is nobody's case, and so has none of a case's odd rules. @param {string} position @param {GameName} [game] */
export function visitPosition(position, game = view.game) {
  const { opened, rules, ...settings } = lastViewOf(game);
  const isOfCase = (opened || settings.case) && rules?.startsWith("{");
  visit({ ...settings, rules: isOfCase ? "" : rules, position, played: "", case: "" });
}

/**
 * The engine's reply joins the entry that asked for it. In one of its own, Back would come to the engine's turn, and it would play again.
 * @param {string} played What the entry has, and one action more.
 */
export function addReply(played) {
  view = { ...view, played };
  history.replaceState(view.opened ?? null, "", `#${addressOf(view)}`);
  draw(view, false);
}

/** Draws the same address again. @param {Partial<View>} [implied] What has since been loaded for it. */
export function redraw(implied) {
  view = { ...view, ...implied };
  draw(view, false);
}

/** @param {typeof draw} drawView @param {typeof games} allGames */
export function startNavigation(drawView, allGames) {
  [draw, games] = [drawView, allGames];
  const followAddress = () => {
    view = { ...viewAt(location.hash.slice(1)), opened: history.state ?? undefined };
    draw(view, false);
  };
  addEventListener("popstate", followAddress);
  followAddress();
}
