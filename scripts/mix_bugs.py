"""Plants blind rule bugs in a Python example in threes, and says how often the scorecard is exactly right.

python3 scripts/mix_bugs.py BINARY dicechess|banqi [MIXES [SEED]]
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = {"dicechess": "examples/python", "banqi": "examples/banqi/python"}
PRESETS = ["standard", "olympiad", "ntu", "openspiel"]
LEAST_SHARE = 0.95

# Answers `hello` as a narrow port does, and hands the rest to the example.
NARROW = """
import runpy, sys
sys.stdin.buffer.readline()
print(sys.argv[2], flush=True)
runpy.run_path(sys.argv[1], run_name="__main__")
"""

Bug = dict[str, Any]


def greeting(game: str, preset: str) -> str:
    keys: dict[str, object] = {"protocol": 1, "name": "narrow", "ordered": False}
    if game == "banqi":
        keys.update(game=game, ops=["actions", "play", "outcome"], rules=[preset], boards="standard")
    else:
        keys.update(ops=["turn_paths", "turn_states"], budgets=False, boards="ordinary", max_targets=1)
    return json.dumps(keys)


def broken_rules(binary: str, game: str, bugs: list[Bug], preset: str) -> set[str] | None:
    """None if two of the bugs edit the same text."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for source in (ROOT / EXAMPLES[game]).glob("*.py"):
            shutil.copy(source, folder)
        for edit in (edit for bug in bugs for edit in bug["edits"]):
            file = folder / edit["file"]
            text = file.read_text("utf-8")
            if text.count(edit["old"]) != 1:
                return None
            file.write_text(text.replace(edit["old"], edit["new"]), "utf-8")
        (folder / "narrow.py").write_text(NARROW, "utf-8")
        port = [sys.executable, str(folder / "narrow.py"), str(folder / "port.py"), greeting(game, preset)]
        check = [binary, "check", "--tier", "quick", "--json", str(folder / "report.json"), "--", *port]
        run = subprocess.run(check, capture_output=True, text=True)
        if run.returncode > 1:
            sys.exit(run.stderr)
        scorecard = json.loads((folder / "report.json").read_text("utf-8"))["scorecard"]
        return {line["rule"] for line in scorecard if line["status"] == "broken"}


def main() -> None:
    binary, game = sys.argv[1:3]
    mixes, seed = (int(text) for text in [*sys.argv[3:], *["200", "1"][len(sys.argv) - 3 :]])
    bugs: list[Bug] = json.loads((ROOT / f"tests/data/{game}-rule-bugs.json").read_text("utf-8"))
    chance = random.Random(seed)
    tried = exact = with_false_rule = 0
    for _ in range(10 * mixes):
        mix = chance.sample(bugs, 3)
        presets = [name for name in PRESETS if all(name in bug.get("presets", PRESETS) for bug in mix)]
        broken = broken_rules(binary, game, mix, chance.choice(presets)) if presets else None
        if broken is None:
            continue
        truth = {bug["rule"] for bug in mix}
        tried, exact = tried + 1, exact + (broken == truth)
        with_false_rule += bool(broken - truth)
        if broken != truth:
            numbers = [bugs.index(bug) for bug in mix]
            print(
                f"bugs {numbers}: missed {sorted(truth - broken)}, false {sorted(broken - truth)}", flush=True
            )
        if tried == mixes:
            break
    print(f"seed {seed}: {exact} of {tried} exactly right; {with_false_rule} with a rule falsely broken")
    sys.exit(tried < mixes or exact < LEAST_SHARE * tried)


if __name__ == "__main__":
    main()
