"""Plants each of the blind faults in the Python example, and says which tier catches it.

python3 scripts/blind.py BINARY [OPTION OF CHECK...]
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def is_caught(port: Path, tier: str) -> bool:
    check = [sys.argv[1], "check", "--fail-fast", "--timeout", "120", "--tier", tier, *sys.argv[2:]]
    run = subprocess.run([*check, "--", sys.executable, str(port)], capture_output=True, text=True)
    if run.returncode > 1:
        sys.exit(run.stderr)
    return run.returncode == 1


def first_tier(edits: list[dict[str, str]]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        for source in (ROOT / "examples/python").glob("*.py"):
            shutil.copy(source, folder)
        for edit in edits:
            file = Path(folder, edit["file"])
            text = file.read_text("utf-8")
            if text.count(edit["old"]) != 1:
                sys.exit(f"{edit['file']} no longer has one {edit['old']!r}")
            file.write_text(text.replace(edit["old"], edit["new"]), "utf-8")
        return next((tier for tier in ("quick", "full") if is_caught(Path(folder, "port.py"), tier)), "none")


def main() -> None:
    tiers: Counter[str] = Counter()
    for fault in json.loads((ROOT / "tests/data/blind-faults.json").read_text("utf-8")):
        tier = first_tier(fault["edits"])
        tiers[tier] += 1
        print(f"{tier:6}{fault['bug']}", flush=True)
    print(f"of {tiers.total()}: {tiers['quick']} in the quick tier, {tiers['quick'] + tiers['full']} in full")


if __name__ == "__main__":
    main()
