import pickle
import sys
import threading
from collections import Counter
from dataclasses import asdict
from fractions import Fraction
from itertools import product

import dicechess_oracle as oracle
import pytest
from dicechess_oracle import Budget, Position

LONE_KING = Position("4k3/8/8/8/8/8/8/4K3 w - - 0 1 K")
SHORT_CAPTURES = Position("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP")
FORK = Position("7k/8/8/2n1r3/3P4/8/8/K7 w - - 0 1 P")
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


def test_selecting_cases():
    assert len(oracle.cases(suite_version=1)) == 6672
    ordering = oracle.cases(tags="order")
    kept = oracle.cases(tags="order", skip_tags="white")
    assert kept == [case for case in ordering if "white" not in case.tags] != ordering
    assert str(kept[0]) == kept[0].id


def test_a_position_is_a_value():
    assert Position.read("8/8/8/2k5/8/1N6/2P5/K7  w - - 211") == SHORT_CAPTURES
    assert {pickle.loads(pickle.dumps(LONE_KING)), LONE_KING} == {LONE_KING}
    assert str(Position().with_dice("6 1")).endswith("KQkq - 0 1 PK")
    passing = Position("7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 P")
    assert (passing.dice, passing.targets, passing.eligible_pawns) == ("P", ["d6"], ["e5"])
    assert ". . . p P" in passing.draw()
    with pytest.raises(oracle.InvalidDfenError, match="clock"):
        Position("8/8/8/8/8/8/8/8 w - - 200 1")


def test_turns():
    assert len(SHORT_CAPTURES.turns()) == SHORT_CAPTURES.count_turns() == 16
    assert SHORT_CAPTURES.next_moves("c2c4") == ["b3c5"]
    assert SHORT_CAPTURES.king_capture_path() == "c2c3 c3c4 b3c5"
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


def test_moves_may_be_text_a_list_or_a_turn():
    turn = SHORT_CAPTURES.turns()[0]
    assert SHORT_CAPTURES.play(turn) == SHORT_CAPTURES.play(turn.path.split()) == turn
    assert SHORT_CAPTURES.explain(turn) and SHORT_CAPTURES.explain(("c2c4",)).unfinished
    assert SHORT_CAPTURES.next_moves(["c2c4"]) == ["b3c5"]
    assert SHORT_CAPTURES.next_moves() == SHORT_CAPTURES.next_moves([]) != []
    assert Position().with_dice([6, 1]) == Position().with_dice(["P", "K"])
    assert SHORT_CAPTURES.paths(limit=3) == [turn.path for turn in SHORT_CAPTURES.turns()[:3]]
    with pytest.raises(oracle.TooLargeError):
        QUEENS.paths()
    with pytest.raises(TypeError):
        SHORT_CAPTURES.play(None)


def test_squares_and_the_end_of_the_game():
    assert [SHORT_CAPTURES.at(square) for square in ("c5", "b3", "h8")] == ["k", "N", None]
    with pytest.raises(ValueError):
        SHORT_CAPTURES.at("i9")
    won = SHORT_CAPTURES.play("c2c4 b3c5").position
    lost = Position("4k3/8/8/8/8/8/8/8 w - -")
    endings = [(position.is_over, position.winner) for position in (SHORT_CAPTURES, won, lost, QUEENS)]
    assert endings == [(False, None), (True, "white"), (True, "black"), (True, None)]


def test_features_are_those_of_the_suite():
    for case in oracle.cases(ops="features"):
        if "error" not in case.expect:
            case.check(asdict(Position(case.request["dfen"]).features(case.request["color"])))


def test_the_dice_are_fair_and_repeatable():
    rolls = Counter(oracle.roll_dice(seed) for seed in range(21_600))
    weights = Counter("".join(sorted(roll, key="PNBRQK".index)) for roll in product("PNBRQK", repeat=3))
    assert rolls.keys() == weights.keys()
    assert sum((rolls[roll] - 100 * weight) ** 2 / (100 * weight) for roll, weight in weights.items()) < 100
    assert [oracle.roll_dice(seed) for seed in range(3)] == ["PRQ", "NBR", "NQK"]
    assert len({oracle.roll_dice() for _ in range(100)}) > 1


def test_best_deepens_until_its_limit():
    finished = FORK.best(depth=3)
    assert finished == FORK.search(3) and finished.depth == 3
    budget = Budget(20_000)
    stopped = FORK.best(budget=budget)
    assert stopped.cancelled and budget.exhausted and 2 <= stopped.depth < 5
    assert FORK.explain(FORK.best(seconds=0).chosen)
    with pytest.raises(oracle.TooLargeError, match="budget or a time"):
        FORK.best()


def test_rank_values_every_candidate():
    ranking = FORK.rank(2)
    assert ranking.values == {turn.path: turn.position.chance("white") for turn in FORK.turns()}
    assert list(ranking.values.values()) == sorted(ranking.values.values(), reverse=True)
    assert ranking.paths == FORK.search(2).paths
    assert (SHORT_CAPTURES.rank().outcome, SHORT_CAPTURES.rank().values) == ("king_capture", {})


def test_prices_and_an_evaluation_agree():
    def dear_knights(position, color):
        board = str(position).split()[0]
        knights = board.count("N") - board.count("n")
        return position.features(color).material + 300 * (knights if color == "white" else -knights)

    priced = FORK.rank(2, prices={"N": 600})
    assert priced == FORK.rank(2, evaluate=dear_knights) != FORK.rank(2)
    assert FORK.best(depth=2, prices={"N": 600}).value == priced.value
    with pytest.raises(ValueError, match="has no price"):
        FORK.search(prices={"n": 1})
    with pytest.raises(ValueError, match="not both"):
        FORK.search(prices={}, evaluate=dear_knights)
