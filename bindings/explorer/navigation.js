// What is shown, kept in the address and the browser's history. The page is drawn from that alone, so Back,
// Forward and a reload need no code of their own. Drawing never changes an address, and each change that a user makes
// is a new entry, so no change loses anything.

/**
 * @typedef {"dicechess" | "banqi"} GameName
 * @typedef {Partial<Record<typeof KEYS[number], string>>} Settings
 * @typedef {import("./details.js").Opened} Opened
 * @typedef {Settings & { game: GameName, position: string, opened?: Opened, otherOpened?: Opened, isRevisited?: boolean }} View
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
  const found = [view, view.other ? { ...viewAt(view.other), opened: view.otherOpened } : undefined].find((one) => one?.game === game);
  return found ?? { game, position: games[game].example };
}

/** A failure comes from a private file, so it goes in the entry's state and not in its address. @param {"pushState" | "replaceState"} how */
function store(how) {
  history[how]({ opened: view.opened, otherOpened: view.otherOpened }, "", `#${addressOf(view)}`);
}

/** Goes to a view, from which Back returns. @param {View} next */
export function visit(next) {
  const before = view;
  const [other, otherOpened] = next.game === before.game ? [before.other, before.otherOpened] : [addressOf({ ...before, other: "" }), before.opened];
  view = { ...next, other, otherOpened, isRevisited: false };
  if (addressOf(view) !== addressOf(before) || view.opened?.row !== before.opened?.row) store("pushState");
  draw(view, true);
}

/** @param {Partial<View>} changes */
export function change(changes) {
  visit({ ...view, ...changes });
}

/**
 * Goes to a position that is nobody's case. Rules that are no preset are a case's as a rule, so they are left behind.
 * @param {string} position @param {GameName} [game]
 */
export function visitPosition(position, game = view.game) {
  const last = lastViewOf(game);
  visit({ ...last, rules: last.rules?.startsWith("{") ? "" : last.rules, position, played: "", case: "", opened: undefined });
}

/**
 * The engine's reply joins the entry that asked for it. In one of its own, Back would come to the engine's turn, and it would play again.
 * @param {string} played What the entry has, and one action more.
 */
export function addReply(played) {
  view = { ...view, played };
  store("replaceState");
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
  const followAddress = (/** @type {boolean} */ isAsked) => {
    view = { ...viewAt(location.hash.slice(1)), ...history.state, isRevisited: isAsked && history.state !== null };
    draw(view, isAsked);
  };
  // The browser would scroll back to the control that was pressed, and away from the board.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => followAddress(true));
  followAddress(false);
}
