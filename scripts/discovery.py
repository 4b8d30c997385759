"""Compares the campaigns of two binaries: their rates between the engines, and the time that each takes to
draw a request that shows each known fault.

    python3 scripts/discovery.py OLD_BINARY NEW_BINARY [SECONDS]

Times are processor time on one thread, so a busy machine matters little.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

COUNTER = ["cargo", "run", "--quiet", "--release", "-p", "dicechess-tests", "--bin", "discovery"]


def processor_time(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(binary: str, seconds: float) -> tuple[float, dict[str, tuple[int, float]]]:
    """Requests a second, and for each fault its hits and the seconds to one."""

    def campaign(cases: int) -> list[str]:
        return [binary, "campaign", "--seed", "0", "--jobs", "1", "--cases", str(cases)]

    cases = int(seconds * 5000 / processor_time(campaign(5000)))
    spent = processor_time(campaign(cases))
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "requests")
        processor_time([*campaign(cases), "--", "sh", "-c", 'tee "$1" | "$0" serve', binary, str(log)])
        requests = log.read_text()
    rate = requests.count("\n") / spent
    counts = subprocess.run(COUNTER, input=requests, text=True, check=True, stdout=subprocess.PIPE).stdout
    rows = [line.split() for line in counts.splitlines()]
    return rate, {name: (int(hits), int(tried) / rate / max(int(hits), 0.5)) for name, hits, tried in rows}


def main() -> None:
    seconds = float(sys.argv[3]) if len(sys.argv) > 3 else 20
    (old_rate, old), (new_rate, new) = (measure(binary, seconds) for binary in sys.argv[1:3])
    print(f"{old_rate:.0f} and {new_rate:.0f} requests a second: {new_rate / old_rate:.1f} times")
    print("fault, then hits and milliseconds to a hit for each binary; those that gained least come last")
    for name in sorted(old, key=lambda name: new[name][1] / old[name][1]):
        print(f"{name:40}", *(f"{hits:4} {1000 * time:9.1f}" for hits, time in (old[name], new[name])))


if __name__ == "__main__":
    main()
