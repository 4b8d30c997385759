import { setUpFixtures } from "./fixtures.js";
import { setUpReport } from "./report.js";
import { open, setUpTurn } from "./turn.js";

const EXAMPLE = "r3k2r/pp3ppp/8/2PpP3/8/5N2/PP3PPP/R3K2R w KQkq d6 0 12 PPN";

function openAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const dfen = address.get("dfen") ?? EXAMPLE;
  // An address without a position gets one in place, so that Back still leaves the page.
  if (!address.has("dfen")) history.replaceState(null, "", `#${new URLSearchParams({ dfen })}`);
  open(dfen, address.get("played") ?? "");
}

setUpTurn();
setUpFixtures();
setUpReport();
addEventListener("popstate", openAddress);
openAddress();
