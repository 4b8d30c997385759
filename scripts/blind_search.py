"""Says which tier first catches each blind search fault: blind_search.py FOLDER dicechess|banqi.

The folder has the built programs, as after `cargo build --release -p dicechess-oracle -p fast-searchers`.
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIERS = ["quick", "full", "deep"]


def main() -> None:
    folder, game = Path(sys.argv[1]), sys.argv[2]
    port = str(folder / f"blind_{game}")

    def fails(tier: str, *fault: str) -> bool:
        options = ["--tier", tier, "--allow-skips", "--fail-fast"]
        run = subprocess.run(
            [folder / "dicechess-oracle", "check", *options, "--", port, *fault],
            capture_output=True,
            text=True,
        )
        if run.returncode > 1:
            sys.exit(run.stderr)
        return run.returncode == 1

    def first_to_catch(line: str) -> str:
        tier = next((tier for tier in TIERS if fails(tier, line.split("\t")[0])), "none")
        print(f"{tier}\t{line}", flush=True)
        return tier

    faults = subprocess.run([port, "--list"], capture_output=True, text=True, check=True).stdout.splitlines()
    with ThreadPoolExecutor(2) as pool:
        is_wrong = pool.submit(fails, "deep")
        firsts = list(pool.map(first_to_catch, faults))
    if is_wrong.result():
        sys.exit("the port fails with no fault")
    for nth, tier in enumerate(TIERS):
        print(f"{tier}: {sum(first in TIERS[: nth + 1] for first in firsts)} of {len(faults)}")


if __name__ == "__main__":
    main()
