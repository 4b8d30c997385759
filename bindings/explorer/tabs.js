// The choice between the list of fixtures and the report.

import { byId, reveal } from "./dom.js";

const TABS = ["fixtures", "report"];

/** @param {string} chosen */
export function showTab(chosen) {
  for (const tab of TABS) {
    byId(`${tab}-tab`).ariaPressed = String(tab === chosen);
    byId(`${tab}-panel`).hidden = tab !== chosen;
  }
}

export function setUpTabs() {
  for (const tab of TABS) {
    byId(`${tab}-tab`).addEventListener("click", () => {
      showTab(tab);
      reveal(byId("library"));
    });
  }
}
