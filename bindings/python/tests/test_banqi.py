import copy
import pickle
from fractions import Fraction

import dicechess_oracle as oracle
import pytest
from dicechess_oracle import Budget, banqi
from dicechess_oracle.banqi import Game, IllegalActionError, Position, Variant

SMALL = Position("CXk/1pX r Gn")


def through_the_classes(request):
    """A port that only calls the classes."""
    op, position = request["op"], Position(request["bfen"])
    game = Game(position, request.get("rules"), request.get("played"))
    options = {"rules": game.rules, "evaluation": request.get("evaluation")}
    answers = {
        "parse": lambda: {"bfen": str(position)},
        "play": lambda: {"bfen": str(game.position)},
        "actions": lambda: {"actions": game.actions()},
        "outcome": lambda: {"outcome": game.outcome},
        "perft": lambda: {"nodes": position.perft(request["depth"])},
        "pack_state": lambda: {"state": position.state(request.get("pieces"))},
        "value": lambda: {"value": str(game.position.value(request["depth"], **options))},
        "scores": lambda: {
            "scores": {
                key: str(score) for key, score in game.position.scores(request["depth"], **options).items()
            }
        },
    }
    return answers[op]()


def test_the_whole_suite():
    cases = banqi.cases()
    assert len(cases) > 8000
    for case in cases:
        case.check(banqi.answer(case.request))


def test_the_classes_give_the_answers_of_the_suite():
    cases = [c for c in banqi.cases() if "error" not in c.expect and c.request["op"] != "test_position"]
    assert len(cases) > 5000
    for case in cases:
        case.check(through_the_classes(case.request))


def test_the_comparer_fails_a_wrong_answer_and_can_ignore_order():
    for ordered in (True, False):
        case = next(
            c for c in banqi.cases(ops="actions", ordered=ordered) if len(c.expect.get("actions", [])) > 1
        )
        actions = banqi.answer(case.request, "reference")["actions"]
        assert bool(case.differences({"actions": actions[::-1]})) == ordered
        with pytest.raises(AssertionError, match=actions[0]):
            case.check({"actions": actions[1:]})


def test_a_variant():
    variant = Variant("4x2", "KCPP", "ntu")
    assert variant == Variant((4, 2), [1, 0, 0, 0, 0, 1, 2], variant.rules) == eval(repr(variant))
    assert str(Position.start(variant)) == "XXXX/XXXX - KCPPkcpp 0 0"
    assert Game(variant).rules["repetition"] == "cycle"
    assert Game(variant, {**variant.rules, "draw_plies": 9}).rules["draw_plies"] == 9
    assert Game(Variant()).position == Game().position == Position.read("start")
    for wrong in (
        {"size": "4x2"},
        {"size": (9, 1)},
        {"pieces": "Z"},
        {"rules": "fide"},
        {"rules": {"max_plies": 1}},
    ):
        with pytest.raises(ValueError):
            Variant(**wrong)


def test_what_a_position_holds():
    assert (SMALL.size, SMALL.side, SMALL.pool, Position.start().side) == ((3, 2), "red", "Gn", None)
    assert [SMALL.at(square) for square in ("a2", "b1", "b2", "a1")] == ["C", "p", "X", None]
    assert (Position("K1 r - 3 9").clock, Position("K1 r - 3 9").ply) == (3, 9)
    assert Position("XXX r pKp").outcomes() == [("K", 1), ("p", 2)]
    assert "a b c" in " ".join(SMALL.draw().split())
    assert Position.from_state(SMALL.state(), SMALL.size) == SMALL
    assert Position("K1/1p r -").evaluate() == 6 and Position("K1/1p r -").evaluate("static") == 9
    with pytest.raises(ValueError, match="no square"):
        SMALL.at("d1")
    for unreadable in (lambda: Position("CXk r -"), lambda: Position.from_state(SMALL.state())):
        with pytest.raises(banqi.InvalidBfenError):
            unreadable()


def test_test_positions_are_those_of_the_protocol():
    for variant in (Variant(), Variant("4x2", "KCPP")):
        request = {"op": "test_position", "bfen": str(Position.start(variant)), "seed": 42, "revealed": 5}
        assert str(Position.test_position(42, 5, variant)) == banqi.answer(request)["bfen"]


def test_actions_by_name_and_number():
    assert [SMALL.action_number(action) for action in SMALL.actions()] == [14, 18, 23, 28]
    assert SMALL.action_name(23) == "a2c2" and SMALL.play(23) == SMALL.play("a2c2")
    for wrong in (-1, 36, "a2b2", "b2=K", "b2b2", "a2a1 b1c1", ""):
        with pytest.raises(IllegalActionError):
            SMALL.play(wrong)
    with pytest.raises(IllegalActionError, match="not on this board"):
        SMALL.action_number("h1h1")


def test_a_seeded_flip():
    steps = {SMALL.play_seeded("b2", seed) for seed in range(20)}
    assert steps == {(SMALL.play(record), record) for record in ("b2=G", "b2=n")}
    assert [Game(SMALL).play_seeded(28, seed) for seed in range(20)] == [
        SMALL.play_seeded("b2", seed)[1] for seed in range(20)
    ]
    assert (SMALL.play("b2=G").clock, SMALL.play("b2=G", rules="ntu").clock) == (1, 0)
    with pytest.raises(IllegalActionError, match="use play"):
        SMALL.play_seeded("b2=G", 0)


def test_a_game_sees_repetition_even_as_a_copy():
    there_and_back = ["a2a1", "c1c2", "a1a2", "c2c1"]
    game = Game(Position("K2/2k r -"), "olympiad", there_and_back)
    for twin in (copy.copy(game), pickle.loads(pickle.dumps(game))):
        twin.play(there_and_back)
        assert (twin.is_over, twin.outcome, twin.actions()) == (True, "draw", [])
        assert "third time" in twin.ending
        with pytest.raises(oracle.GameOverError):
            twin.play("a2a1")
    assert (game.is_over, game.ending) == (False, None)
    assert game.explain("a2a1 c1c2") and game.explain("a2a1 a1a2").reason.startswith("a1a2: ")
    with pytest.raises(IllegalActionError):
        game.play("a2a1 a1a2")
    assert game.history == there_and_back


def test_best():
    scores = SMALL.scores(3)
    best = SMALL.best(depth=3)
    assert (best.value, best.depth) == (scores[best.action], 3) and best.value == max(scores.values())
    assert SMALL.best(depth=3, among=[18]) == banqi.Best("a2a1", scores["a2a1"], 3)
    assert Position.start().best(seconds=0).depth == Position.start().best(budget=Budget(0)).depth == 1
    with pytest.raises(ValueError, match="no legal action"):
        SMALL.best(among=[])


def test_prices_and_an_evaluation():
    static = SMALL.scores(3, evaluation="static")
    assert (
        SMALL.scores(3, prices={}) == SMALL.scores(3, evaluate=lambda leaf: leaf.evaluate("static")) == static
    )
    assert SMALL.value(0, prices={"C": 7.5}) == Fraction(-7, 2)
    assert SMALL.value(0, evaluate=lambda _: 0.1) == Fraction(1, 10)
    with pytest.raises(ValueError, match="NaN"):
        SMALL.value(1, evaluate=lambda _: float("nan"))
    with pytest.raises(ValueError, match="only one"):
        SMALL.value(1, evaluation="static", prices={})


def test_the_limits():
    start = Position.start()
    for call in (start.perft, start.value, start.scores):
        with pytest.raises(oracle.BudgetExhaustedError):
            call(5, budget=Budget(10))
    with pytest.raises(oracle.TooLargeError, match="at most 6"):
        start.value(7)
    with pytest.raises(oracle.TooLargeError, match="larger Budget"):
        Position("K7/8/8/7k r -").perft(64)
    with pytest.raises(oracle.GameOverError):
        Position("k1 r -").best()


def test_what_comes_from_a_variant_keeps_its_set():
    variant = Variant(size=(4, 2), pieces="KGCP")
    game = Game(variant, played="a1=G b1=p a1b1")
    leaves = []
    game.position.value(1, evaluate=lambda leaf: leaves.append(leaf) or 0)
    positions = [
        game.position,
        game.position.play("a2=k"),
        game.position.play_seeded("a2", 1)[0],
        pickle.loads(pickle.dumps(game)).position,
        pickle.loads(pickle.dumps(game.position)),
        eval(repr(game.position)),
        Position.from_state(game.position.state(), variant.size),
        Game(game.position).position,
        leaves[0],
    ]
    states = [position.state() for position in positions] + banqi.Mcts(game.position).leaves(1).tolist()
    assert all(state[50:64] == [0] * 13 + [1] for state in states)
    assert sum(Position.test_position(1, 2, variant).state()[50:64]) == 0
    assert game.position == Position(str(game.position))


def test_a_bad_number_is_named():
    calls = {
        "depth": lambda: SMALL.perft(-1),
        "seed": lambda: SMALL.play_seeded("b2", 2**64),
        "seconds": lambda: SMALL.best(seconds=-1),
        "limit": lambda: Budget(-1),
    }
    for name, call in calls.items():
        with pytest.raises(ValueError, match=name):
            call()
