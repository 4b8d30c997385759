import pickle
import sys
import threading
from fractions import Fraction

import dicechess_oracle as oracle
import pytest
from dicechess_oracle import Budget, Position

LONE_KING = Position("4k3/8/8/8/8/8/8/4K3 w - - 0 1 K")
SHORT_CAPTURES = Position("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP")
QUEENS = Position("QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - 0 1 QQQ")


def test_the_whole_suite():
    cases = oracle.cases()
    assert len(cases) > 8000
    for case in cases:
        case.check(oracle.answer(case.request))


def test_the_comparer_fails_a_wrong_answer_and_can_ignore_order():
    for ordered in (True, False):
        case = oracle.cases(ops="turn_paths", tags="order", ordered=ordered)[0]
        paths = oracle.answer(case.request, "reference")["paths"]
        assert bool(case.differences({"paths": paths[::-1]})) == ordered
        with pytest.raises(AssertionError, match=f"1 missing: {paths[0]}"):
            case.check({"paths": paths[1:]})
    with pytest.raises(ValueError, match="qick"):
        oracle.cases(tags=["qick"])


def test_a_position_is_a_value():
    assert Position.read("8/8/8/2k5/8/1N6/2P5/K7  w - - 211") == SHORT_CAPTURES
    assert {pickle.loads(pickle.dumps(LONE_KING)), LONE_KING} == {LONE_KING}
    assert str(Position().with_dice("6 1")).endswith("KQkq - 0 1 PK")
    assert Position("7k/8/8/3pP3/8/8/8/K7 w - d6").eligible_pawns == ["e5"]
    with pytest.raises(oracle.InvalidDfenError, match="clock"):
        Position("8/8/8/8/8/8/8/8 w - - 200 1")


def test_turns():
    assert len(SHORT_CAPTURES.turns()) == SHORT_CAPTURES.count_turns() == 16
    assert SHORT_CAPTURES.next_moves("c2c4") == ["b3c5"]
    assert SHORT_CAPTURES.play("c2c4,b3c5") in SHORT_CAPTURES.turns()
    assert not SHORT_CAPTURES.explain("c2c4") and SHORT_CAPTURES.explain("c2c4").unfinished
    with pytest.raises(oracle.IllegalTurnError, match="spends two dice"):
        SHORT_CAPTURES.play("c2c4 b3a5")
    assert len(QUEENS.turns(limit=2)) == 2
    with pytest.raises(oracle.TooLargeError):
        QUEENS.turns()


def test_a_budget_is_cumulative_and_sticky():
    budget = Budget(22)
    assert len(LONE_KING.turns(budget=budget)) == 5
    assert LONE_KING.king_capture_path(budget=budget) is None
    assert (budget.used, budget.exhausted) == (22, False)
    with pytest.raises(oracle.BudgetExhaustedError):
        LONE_KING.king_capture_rolls("black", budget=budget)
    assert budget.exhausted


def test_rolls_and_search():
    adjacent = Position("8/8/8/8/8/8/1k6/K7 w - -")
    assert adjacent.king_capture_rolls("black") == 91
    assert adjacent.roll_classes() == [("", 125), ("K", 75), ("KK", 15), ("KKK", 1)]
    assert adjacent.chance("white") == Fraction(91 * 10_001, 216)
    tie = Position("8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB")
    result = tie.search(3)
    assert (result.paths, result.value) == (["h6g5", "h6g6"], Fraction(-4_644_000, 216**2))
    assert tie.search(3, budget=Budget(1)).outcome == "fallback"
    with pytest.raises(oracle.GameOverError):
        QUEENS.chance("white")


def test_a_long_call_releases_the_gil():
    """With switching all but off, this thread can go on only if the other gives up the GIL by itself."""
    budget = Budget(10**12)
    worker = threading.Thread(target=lambda: Position().with_dice("PNB").search(5, budget=budget, seconds=2))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker.start()
        with pytest.raises(RuntimeError, match="borrowed"):
            _ = budget.used
    finally:
        sys.setswitchinterval(interval)
        worker.join()


def test_successors_are_given_only_when_named() -> None:
    assert all(case.request["op"] != "successors" for case in oracle.cases())
    named = oracle.cases(ops="successors")
    assert len(named) > 500
    for case in named:
        case.check(oracle.answer(case.request))


def test_a_message_alone_is_no_expectation() -> None:
    case = oracle.Case("", 1, "", [], [], {"op": "parse", "dfen": ""}, {"message": "no"})
    with pytest.raises(ValueError, match="nothing to compare"):
        case.check({})
