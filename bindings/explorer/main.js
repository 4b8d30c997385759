// Draws a view with the parts of the page, and starts them.

import { setUpBoard } from "./board.js";
import { drawDetails } from "./details.js";
import { byId, inputById, messageOf, onSubmit, tell } from "./dom.js";
import { drawFixtures, setUpFixtures } from "./fixtures.js";
import { GAMES } from "./games.js";
import { ignoreHeldEnter, keepingFocus } from "./keyboard.js";
import { markRow } from "./list.js";
import { current, startNavigation, visit, visitPosition } from "./navigation.js";
import { setUpReport } from "./report.js";
import { setUpTabs, showTab } from "./tabs.js";

/** @typedef {import("./navigation.js").View} View */

const NAMES = /** @type {View["game"][]} */ (Object.keys(GAMES));

/** Where each game was left. @type {Map<View["game"], View>} */
const left = new Map();
/** @type {View | undefined} */
let last;

/** @param {View["game"]} game */
function switchTo(game) {
  if (last) {
    left.set(last.game, last);
    GAMES[last.game].clear();
  }
  document.body.dataset.game = game;
  document.title = `${GAMES[game].title} explorer`;
  for (const name of NAMES) byId(`${name}-tab`).ariaPressed = String(name === game);
}

/** @param {View} view */
function drawPosition(view) {
  byId("position-error").textContent = "";
  try {
    return GAMES[view.game].draw(view);
  } catch (error) {
    GAMES[view.game].clear();
    byId("position-error").textContent = messageOf(error);
    tell("There is no position to show.", "error");
    return undefined;
  }
}

/** @param {View} view */
function draw(view) {
  if (view.game !== last?.game) switchTo(view.game);
  const written = drawPosition(view);
  const shown = { ...view, ...written };
  // The engine may move while the user is typing another position.
  if (shown.position !== last?.position || view.position !== shown.position) inputById("position").value = shown.position;
  drawDetails(view.opened, written !== undefined && shown.played === view.opened?.played);
  if (view.opened && view.opened.row !== last?.opened?.row) showTab(view.opened.source);
  drawFixtures(view);
  markRow(view.opened?.row);
  last = shown;
  return shown;
}

for (const game of NAMES) {
  GAMES[game].setUp();
  byId(`${game}-tab`).addEventListener("click", () => game === current().game || visit(left.get(game) ?? { game, position: GAMES[game].example }));
}
onSubmit("position-form", () => visitPosition(inputById("position").value));
ignoreHeldEnter();
setUpBoard();
setUpTabs();
setUpFixtures();
// What is hidden cannot be measured, and so cannot be scrolled to.
byId("loading").remove();
byId("page").hidden = false;
startNavigation((view) => keepingFocus([...GAMES[view.game].heirs, "#position"], () => draw(view)), GAMES.dicechess.example);
setUpReport();
