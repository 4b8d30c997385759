"""The Python calls that the release documented. Add to these tests; never change one."""

import json
from fractions import Fraction

import dicechess_oracle
import pytest
from dicechess_oracle import Budget, Position, answer

position = Position("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 PPN")


def test_the_example():
    assert Position.read("8/8/8/2k5/8/1N6/2P5/K7 w - - NPP") == position
    assert position.turns()[0].path == "c2c3 c3c4 b3c5"
    assert position.next_moves("c2c4") == ["b3c5"]
    assert "spends two dice" in position.explain("c2c4 b3a5").reason
    assert position.king_capture_rolls("black", budget=Budget(10_000)) == 91
    assert position.play(position.search(2, seconds=1).chosen).king_capture
    assert answer({"op": "perft", "dfen": str(position), "depth": 1}) == {"nodes": 16}


def test_the_other_members_of_a_position():
    target = Position("7k/8/8/3pP3/8/8/8/K7 w - d6").with_dice("P")
    assert (target.side, target.dice, target.targets, target.eligible_pawns) == ("white", "P", ["d6"], ["e5"])
    assert "a b c d e f g h" in target.draw()
    assert len({target, Position(str(target))}) == 1
    assert position.count_turns() == 16
    assert position.king_capture_path() == "c2c3 c3c4 b3c5"
    adjacent = Position("8/8/8/8/8/8/1k6/K7 w - -")
    assert adjacent.roll_classes() == [("", 125), ("K", 75), ("KK", 15), ("KKK", 1)]
    assert adjacent.chance("white") == Fraction(91 * 10_001, 216)


def test_the_exceptions():
    queens = Position("QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - 0 1 QQQ")
    for error, call in [
        (dicechess_oracle.InvalidDfenError, lambda: Position("8/8 w")),
        (dicechess_oracle.IllegalTurnError, lambda: position.play("c2c5")),
        (dicechess_oracle.GameOverError, lambda: queens.chance("white")),
        (dicechess_oracle.TooLargeError, queens.turns),
    ]:
        assert issubclass(error, ValueError)
        with pytest.raises(error):
            call()
    with pytest.raises(dicechess_oracle.BudgetExhaustedError):
        position.turns(budget=Budget(1))


def test_checking_a_port():
    import port

    for case in dicechess_oracle.cases(tags=["quick"]):
        assert str(case) == case.id
        case.check(port.answer(json.dumps(case.request).encode()))


def test_selecting_cases():
    assert len(dicechess_oracle.cases(suite_version=1)) == 6672
    selection = {"ops": ["turn_paths"], "tags": ["order"], "skip_tags": ["white"], "ordered": False}
    for case in dicechess_oracle.cases(**selection):
        assert case.request["op"] == "turn_paths" and "white" not in case.tags
        case.check({"paths": answer(case.request)["paths"][::-1]})
        with pytest.raises(AssertionError):
            case.check({"paths": ["a1a1"]})
