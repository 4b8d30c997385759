"""The command and the files that the wheel installs."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from subprocess import PIPE, Popen

import dicechess_oracle
import pytest

SCRIPT = str(Path(sysconfig.get_path("scripts"), "dicechess-oracle"))
unix = pytest.mark.skipif(os.name != "posix", reason="needs Unix's signals or file names")


def run(*words, **options):
    return subprocess.run(words, capture_output=True, **options)


def started(*words, interrupt=signal.SIG_DFL):
    """The command, whatever the tests themselves inherited for SIGINT."""
    return Popen(
        [SCRIPT, *words],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, interrupt),
    )


def greet(server):
    server.stdin.write(b'{"op": "hello"}\n')
    server.stdin.flush()
    assert json.loads(server.stdout.readline())["protocol"] == 1


@pytest.mark.parametrize("command", [[SCRIPT], [sys.executable, "-m", "dicechess_oracle"]])
def test_the_output_and_the_exit_status(command):
    assert run(*command, "--version").stdout.split() == [
        b"dicechess-oracle",
        dicechess_oracle.__version__.encode(),
    ]
    assert run(*command, "explain", "start", "--dice", "P", "e2e5").returncode == 1
    unknown = run(*command, "chek")
    assert unknown.returncode == 2 and b"Usage: dicechess-oracle" in unknown.stderr


@pytest.mark.parametrize("game", ["dicechess", "banqi"])
def test_it_checks_a_port(game, tmp_path):
    report = tmp_path / "report.json"
    port = [SCRIPT, "serve", "--game", game]
    assert run(SCRIPT, "check", "--tag", "quick", "--json", report, "--", *port).returncode == 0
    assert json.loads(report.read_bytes())["success"]


@unix
def test_an_argument_need_not_be_utf8(tmp_path):
    refused = run(SCRIPT, "show", b"\xff")
    assert refused.returncode == 2 and b"invalid UTF-8" in refused.stderr
    if sys.platform == "linux":
        report = bytes(tmp_path) + b"/\xff.json"
        run(SCRIPT, "check", "--tag", "quick", "--op", "parse", "--json", report, "--", SCRIPT, "serve")
        assert os.listdir(bytes(tmp_path)) == [b"\xff.json"]


@unix
def test_ctrl_c_ends_it_quietly_unless_it_was_ignored():
    with started("serve") as server:
        greet(server)
        server.send_signal(signal.SIGINT)
        assert (server.wait(60), server.stderr.read()) == (-signal.SIGINT, b"")
    with started("serve", interrupt=signal.SIG_IGN) as server:
        greet(server)
        server.send_signal(signal.SIGINT)
        greet(server)


@unix
def test_ctrl_c_ends_a_campaign_with_no_verdict(tmp_path):
    fifo = tmp_path / "requests"
    os.mkfifo(fifo)
    port = ["sh", "-c", 'tee "$1" | "$0" serve', SCRIPT, fifo]
    with started("campaign", "--jobs", "1", "--cases", "100000000", "--", *port) as campaign:
        with fifo.open() as requests:
            for _ in range(11):
                requests.readline()
            campaign.send_signal(signal.SIGINT)
            requests.read()
        assert b"Traceback" not in campaign.communicate()[1]
        assert campaign.returncode == 2


@unix
def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as closed:
        shown = subprocess.run([SCRIPT, "show", "start"], stdout=closed, stderr=PIPE)
    assert (shown.returncode, shown.stderr) == (0, b"")


def test_the_package_has_its_version_readme_and_licences():
    package = metadata.distribution("dicechess-oracle")
    assert package.version == dicechess_oracle.__version__
    assert "# dicechess-oracle" in package.read_text("METADATA")
    root = Path(__file__).resolve().parents[3]
    originals = {"APACHE": "LICENSE-APACHE", "MIT": "LICENSE-MIT", "CC0": "fixtures/LICENSE"}
    for name, original in originals.items():
        assert package.read_text(f"licenses/LICENSE-{name}") == (root / original).read_text("utf-8")


def test_the_allocator_is_not_the_version_that_clashes_with_pyarrow_on_macos():
    said = run(sys.executable, "-c", "import dicechess_oracle", env={**os.environ, "MIMALLOC_VERBOSE": "1"})
    assert b"mimalloc: v2." in said.stderr
