// Files that are slow, or do not come.

import assert from "node:assert/strict";
import { pageTest } from "./browser.mjs";
import { hold, mend } from "./site.mjs";

pageTest("the page says that the engine is loading, and that it could not be had", undefined, async (user) => {
  const fail = hold(/\.wasm$/);
  await user.open({});
  await user.sees("#loading", /Loading the engine/);
  assert.equal(await user.isVisible("#position"), false);
  fail();
  await user.sees("#loading.error", /Cannot load the engine: .*Reload/);
  mend();
  await user.reload();
  assert.deepEqual([await user.texts("#loading"), await user.isVisible("#position")], [[], true]);
});

pageTest("Find recovers from a suite file that failed", {}, async (user) => {
  const fail = hold(/castling\.json$/);
  await user.enter("#fixture", "F7");
  await user.sees("#fixtures", /Loading the suite/);
  fail();
  await user.sees("#fixtures .error", /Cannot load the suite/);
  mend();
  await user.click("#fixtures button", "Try again");
  await user.sees("#fixtures .list", /Contract position F7/);
});

pageTest("scores recover from a worker that failed", {}, async (user) => {
  hold(/worker\.js$/)();
  await user.click("#banqi-tab");
  await user.sees("#scores-status.error", /cannot be loaded/);
  mend();
  await user.click("#scores-status button", "Try again");
  await user.sees("#scores-status", /depth 2/);
});

pageTest("so does the engine as a player", undefined, async (user) => {
  hold(/worker\.js$/)();
  await user.open({ bfen: "start", engine: "first", seconds: "0.1" });
  await user.sees("#verdict.error", /cannot play/);
  mend();
  await user.click("#verdict button", "Try again");
  await user.sees("#history", /=/);
});
