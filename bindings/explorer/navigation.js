// What is shown, kept in the address and the browser's history. The page is drawn from that alone, so Back,
// Forward and a reload need no code of their own.

/**
 * @typedef {"dicechess" | "banqi"} GameName
 * @typedef {Partial<Record<typeof KEYS[number], string>>} Settings
 * @typedef {Settings & { game: GameName, position: string, opened?: import("./details.js").Opened }} View
 */

const KEYS = /** @type {const} */ (["played", "rules", "depth", "evaluation", "engine", "seconds", "find", "case"]);

/** @type {View} */
let view;
/** Draws a view, and returns what it would write differently. @type {(view: View) => Partial<View>} */
let draw;

export function current() {
  return view;
}

/** @param {View} shown */
function addressOf(shown) {
  const address = new URLSearchParams({ [shown.game === "banqi" ? "bfen" : "dfen"]: shown.position });
  for (const key of KEYS) if (shown[key]) address.set(key, shown[key]);
  return `#${address}`;
}

/** @param {View} next @param {boolean} isNewEntry */
function show(next, isNewEntry) {
  const before = view;
  view = next;
  view = { ...next, ...draw(next) };
  const isPushed = isNewEntry && (addressOf(view) !== addressOf(before) || view.opened?.row !== before.opened?.row);
  // A failure comes from a private file, so it goes in the entry's state and not in its address.
  history[isPushed ? "pushState" : "replaceState"](view.opened ?? null, "", addressOf(view));
}

/** Goes to a view, from which Back returns. @param {View} next */
export function visit(next) {
  show(next, true);
}

/** Changes the view in place. @param {Partial<View>} changes */
export function amend(changes) {
  show({ ...view, ...changes }, false);
}

/** Goes to a position that is nobody's case. @param {string} position */
export function visitPosition(position) {
  visit({ ...view, position, played: "", case: "", opened: undefined });
}

/** @param {typeof draw} drawView @param {string} example The position for an address that has none. */
export function startNavigation(drawView, example) {
  draw = drawView;
  const followAddress = () => {
    const address = new URLSearchParams(location.hash.slice(1));
    const settings = Object.fromEntries(KEYS.map((key) => [key, address.get(key) ?? ""]));
    const position = address.get("bfen") ?? address.get("dfen") ?? example;
    show({ ...settings, game: address.has("bfen") ? "banqi" : "dicechess", position, opened: history.state ?? undefined }, false);
  };
  addEventListener("popstate", followAddress);
  followAddress();
}
