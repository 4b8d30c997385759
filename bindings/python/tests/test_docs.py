"""Every Python example in the documentation runs, and the pytest recipe passes on the example ports."""

import os
import re
import subprocess
import sys
from pathlib import Path

import dicechess_oracle
import pytest

ROOT = Path(__file__).resolve().parents[3]
PAGES = [ROOT / "README.md", ROOT / "bindings/python/README.md", *sorted(ROOT.glob("docs/**/*.md"))]
EXAMPLES = {
    f"{page.relative_to(ROOT)}-{number}": code
    for page in PAGES
    for number, code in enumerate(
        re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S), 1
    )
}
RECIPE = EXAMPLES.pop("docs/python.md-1".replace("/", os.sep))


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs(name):
    assert "assert " in EXAMPLES[name]
    exec(compile(EXAMPLES[name], name, "exec"), {})


@pytest.mark.parametrize(
    ("game", "folder"),
    [(dicechess_oracle, "examples/python"), (dicechess_oracle.banqi, "examples/banqi/python")],
)
def test_the_recipe_passes_on_an_example_port(game, folder, tmp_path):
    (tmp_path / "my_port.py").write_text("from port import answer\n")
    (tmp_path / "test_port.py").write_text(RECIPE.replace("dicechess_oracle.cases", f"{game.__name__}.cases"))
    environment = {**os.environ, "PYTHONPATH": str(ROOT / folder)}
    command = [sys.executable, "-m", "pytest", "--quiet"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert f"{len(game.cases(tags=['quick']))} passed" in run.stdout
