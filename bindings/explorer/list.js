// Lists of cases, which may have thousands of rows, and the mark on the open one.

import { button, byId, element, withCode } from "./dom.js";
import { addButtons, withArrowKeys } from "./keyboard.js";

/** @typedef {{ row: string, id: string, text: string, open: () => void }} Row */

const PAGE = 100;
const MARGIN = 10;

/** @param {Row[]} rows @param {string} [openRow] A row that is listed, however far down it is. */
export function listOf(rows, openRow) {
  const list = element("div", "list");
  withArrowKeys(list);
  const more = button("", () => extend(list.childElementCount + PAGE)[0].focus(), "more");
  const extend = (/** @type {number} */ count) => {
    const buttons = rows.slice(list.childElementCount, count).map(({ row, id, text, open }) => {
      const made = button([element("code", "", id), " ", element("span", "", ...withCode(text))], open);
      made.dataset.row = row;
      return made;
    });
    addButtons(list, buttons);
    more.textContent = `${list.childElementCount} of ${rows.length} listed: show more`;
    more.hidden = list.childElementCount === rows.length;
    return buttons;
  };
  extend(Math.max(PAGE, rows.findIndex(({ row }) => row === openRow) + 1));
  return element("div", "", list, more);
}

/** Marks a row, and scrolls its list, but not the page, to it. @param {string | undefined} row */
export function markRow(row) {
  const marked = document.querySelector(".list [aria-current]");
  const wanted = row === undefined ? null : document.querySelector(`.list [data-row="${CSS.escape(row)}"]`);
  if (marked === wanted) return;
  marked?.removeAttribute("aria-current");
  const scroller = wanted?.closest(".results");
  if (!wanted || !scroller) return;
  wanted.setAttribute("aria-current", "true");
  wanted.closest("details")?.setAttribute("open", "");
  const [inner, outer] = [wanted.getBoundingClientRect(), scroller.getBoundingClientRect()];
  // On a phone the list runs on below the window, once the board is at its top.
  const room = Math.min(outer.height, innerHeight - (outer.top - byId("frame").getBoundingClientRect().top) - MARGIN);
  scroller.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.top - room));
}
