// Draws a view with the parts of the page, and starts them.

import { setUpBoard } from "./board.js";
import { drawDetails } from "./details.js";
import { byId, inputById, messageOf, onSubmit } from "./dom.js";
import { drawFixtures, find, setUpFixtures } from "./fixtures.js";
import { GAMES, ownGameFirst } from "./games.js";
import { ignoreHeldEnter, keepingFocus } from "./keyboard.js";
import { markRow } from "./list.js";
import { current, lastViewOf, startNavigation, visit, visitPosition } from "./navigation.js";
import { setUpReport } from "./report.js";
import { setUpTabs, showTab } from "./tabs.js";
import { revealBoard, tell } from "./verdict.js";

/** @typedef {import("./navigation.js").View} View */

const NAMES = /** @type {View["game"][]} */ (Object.keys(GAMES));

/** The last view, with the position and the actions that were drawn for it. @type {View | undefined} */
let last;

/** @param {View["game"]} game */
function switchTo(game) {
  if (last) GAMES[last.game].clear();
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

/** @param {View} view @param {boolean} isAsked Whether it answers something that the user has just done. */
function draw(view, isAsked) {
  if (view.game !== last?.game) switchTo(view.game);
  const said = byId("verdict").textContent;
  const written = drawPosition(view);
  const shown = { ...view, ...written };
  // The engine may move while the user is typing another position.
  if (isAsked || shown.position !== last?.position) {
    inputById("position").value = shown.position;
    byId("paste-error").textContent = "";
  }
  drawDetails(view.opened, written !== undefined && shown.played === view.opened?.played);
  if (view.opened && view.opened.row !== last?.opened?.row) showTab(view.opened.source);
  drawFixtures(view);
  markRow(view.opened?.row);
  const isNew = shown.position !== last?.position || shown.played !== last.played || said !== byId("verdict").textContent;
  if (isAsked && isNew) revealBoard();
  last = shown;
}

/** Shows a position or a case of either game. What is neither leaves the page as it is. @param {string} text */
function paste(text) {
  if (/^\s*[a-z_]+-[0-9a-f]{12}\s*$/i.test(text)) return void find(text);
  const mistakes = [];
  for (const game of ownGameFirst(current().game)) {
    try {
      return visitPosition(GAMES[game].read(text), game);
    } catch (error) {
      mistakes.push(`As ${GAMES[game].title}: ${messageOf(error)}`);
    }
  }
  byId("paste-error").textContent = mistakes.join("\n");
}

for (const game of NAMES) {
  GAMES[game].setUp();
  byId(`${game}-tab`).addEventListener("click", () => visit(lastViewOf(game)));
}
onSubmit("position-form", () => paste(inputById("position").value));
ignoreHeldEnter();
setUpBoard();
setUpTabs();
setUpFixtures();
// What is hidden cannot be measured, and so cannot be scrolled to.
byId("loading").remove();
byId("page").hidden = false;
startNavigation((view, isAsked) => keepingFocus([...GAMES[view.game].heirs, "#position"], () => draw(view, isAsked)), GAMES);
setUpReport();
