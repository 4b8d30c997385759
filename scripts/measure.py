"""Times the binary's commands and takes their peak memory: python3 scripts/measure.py [BINARY]. Unix only."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CAMPAIGN_CASES = 20_000


def measure(label: str, command: list[str]) -> float:
    """Prints the command's seconds and peak memory, its children's included, and returns the seconds."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"{label}: the command failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{label:<44}{seconds:7.1f} s{megabytes:7.0f} MB", flush=True)
    return seconds


def write_ten_times(suite: Path, file: Path) -> None:
    """Goes a line at a time, since a child's peak memory starts from this process's own."""
    with file.open("w", encoding="utf-8") as output:
        for entry in json.loads((suite / "manifest.json").read_text("utf-8"))["files"] * 10:
            with (suite / entry["name"]).open(encoding="utf-8") as lines:
                output.writelines(line.rstrip(",\n") + "\n" for line in lines if line.startswith('{"id"'))


def main(oracle: str, scratch: Path) -> None:
    serve = ["--", oracle, "serve"]
    measure("generate", [oracle, "generate", "--out", str(scratch)])
    measure("check against serve", [oracle, "check", *serve])
    write_ten_times(scratch, scratch / "large.jsonl")
    large = ["--suite", str(scratch / "large.jsonl")]
    measure("check against serve, ten times the suite", [oracle, "check", *large, *serve])
    python_port = ["--", sys.executable, str(Path(__file__).parent.parent / "examples/python/port.py")]
    measure("check --tier quick, the Python example", [oracle, "check", "--tier", "quick", *python_port])

    def campaign(label: str, cases: int, *options: str) -> float:
        command = [oracle, "campaign", "--seed", "0", "--out", str(scratch), "--cases", str(cases), *options]
        return cases / measure(f"campaign of {cases:,}, {label}", command)

    one = campaign("engines, one thread", CAMPAIGN_CASES, "--jobs", "1")
    two = campaign("engines, two threads", CAMPAIGN_CASES, "--jobs", "2")
    campaign("engines, two threads", 10 * CAMPAIGN_CASES, "--jobs", "2")
    port = campaign("serve, two copies", CAMPAIGN_CASES, "--jobs", "2", *serve)
    print(f"requests a second between the engines: {one:.0f} on one thread, {two:.0f} on two")
    print(f"two threads against one: {two / one:.2f} times; requests a second to serve: {port:.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1] if len(sys.argv) > 1 else "target/release/dicechess-oracle", Path(folder))
