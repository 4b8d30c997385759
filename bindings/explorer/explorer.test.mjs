// Tests the built page. The files are imported here, and not run apart, so that they share one browser.

import "./tests/dicechess.mjs";
import "./tests/banqi.mjs";
import "./tests/fixtures.mjs";
import "./tests/reports.mjs";
import "./tests/history.mjs";
import "./tests/layout.mjs";
import "./tests/loading.mjs";
