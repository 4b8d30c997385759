"""How a Python port is checked; here, the example port."""

import json

import dicechess_oracle
import port
import pytest


@pytest.mark.parametrize("case", dicechess_oracle.cases(tags=["quick"]), ids=str)
def test_port(case):
    case.check(port.answer(json.dumps(case.request).encode()))
