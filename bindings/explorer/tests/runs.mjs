// Real reports, from the binary checking itself with a fault switched on.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

const ORACLE = process.env.ORACLE ?? "target/debug/dicechess-oracle";

const scratch = mkdtempSync(join(tmpdir(), "explorer-"));
after(() => rmSync(scratch, { recursive: true }));

/** Each is the options of `check`, and those of `serve`. */
const RUNS = {
  passing: ["--op turn_paths --tag F7", ""],
  promotion: ["--op turn_paths --tag promotion", "--fault promotes-on-king-capture"],
  stopped: ["--op turn_paths --tag promotion --fail-fast", "--fault promotes-on-king-capture"],
  refusing: ["--op play_turn --tag castling", "--fault no-castling"],
  accepting: ["--op play_turn --tag refusal", "--fault unfinished-turn-accepted"],
  "passing-at-will": ["--op play_turn --tag refusal", "--fault empty-list-is-pass"],
  reaching: ["--op successors --tier quick", "--fault max-not-enforced --fault no-castling"],
  capturing: ["--op king_capture_path --tier quick", "--fault black-origins-mirrored"],
  banqi: ["--game banqi --op actions --op play --tag king-and-pawn", "--game banqi --fault king-takes-pawn"],
  scored: ["--tier quick", "--game banqi --fault king-takes-pawn --fault no-draw"],
  claiming: ["--tier quick --claim play --set-aside ranks", "--game banqi --fault king-takes-pawn"],
};

const texts = new Map();

/** A copy of a run's report. */
export function reportOf(run) {
  if (!texts.has(run)) {
    const [checking, serving] = RUNS[run].map((options) => options.split(" ").filter(Boolean));
    const path = join(scratch, "run.json");
    rmSync(path, { force: true });
    spawnSync(ORACLE, ["check", ...checking, "--timeout", "60", "--json", path, "--", ORACLE, "serve", ...serving]);
    texts.set(run, readFileSync(path, "utf8"));
  }
  return JSON.parse(texts.get(run));
}

/** Every report is saved under one name, as a user's next run would save it. */
export function saved(report) {
  const path = join(scratch, "report.json");
  writeFileSync(path, typeof report === "string" ? report : JSON.stringify(report));
  return path;
}
