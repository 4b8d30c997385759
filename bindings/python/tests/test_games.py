"""`Game`, for both games."""

import copy
import json
import pickle
import random
import subprocess
import sys
from collections import Counter

import dicechess_oracle as oracle
import pytest
from dicechess_oracle import Game, Position, banqi

both = pytest.mark.parametrize("module", [oracle, banqi])


def replay(module, records):
    game = "banqi" if module is banqi else "dicechess"
    command = [sys.executable, "-m", "dicechess_oracle", "replay", "--game", game, "--json", "-"]
    run = subprocess.run(command, input="\n".join(map(json.dumps, records)), capture_output=True, text=True)
    return [json.loads(line)["status"] for line in run.stdout.splitlines()]


def played_out(game):
    while not game.is_over:
        game.play(game.random_turn())
    return game


def state(game):
    return game.record(), game.board(), game.actions(), game.position, game.player, game.history


@both
def test_a_seed_gives_one_game_and_a_game_without_one_shows_its_own(module):
    unseeded = played_out(module.Game())
    assert played_out(module.Game(seed=unseeded.seed)).record() == unseeded.record()
    assert played_out(module.Game()).history != unseeded.history
    with pytest.raises(ValueError, match="53"):
        module.Game(seed=2**53)


@both
def test_replay_accepts_a_record_and_compares_its_result(module):
    records = [played_out(module.Game(seed=seed)).record() for seed in range(20)]
    assert replay(module, records) == ["ok"] * 20
    false = [{**one, "result": "black" if one["result"] != "black" else "draw"} for one in records]
    assert replay(module, false) == ["false_claim"] * 20
    with pytest.raises(ValueError, match="result"):
        module.Game(false[0])


@both
def test_a_record_a_copy_a_pickle_and_an_undo_each_restore_any_moment(module):
    choices, game, states, records = random.Random(1), module.Game(seed=1), [], []
    while not game.is_over:
        states.append(state(game))
        game.play(choices.choice(game.actions()))
        records.append(game.record())
        for twin in (
            module.Game(json.loads(json.dumps(records[-1]))),
            copy.deepcopy(game),
            pickle.loads(pickle.dumps(game)),
        ):
            assert state(twin) == state(game)
    assert set(replay(module, records)) == ({"ok"} if module is banqi else {"ok", "unfinished"})
    while states:
        game.undo()
        assert state(game) == states.pop()
    with pytest.raises(ValueError, match="nothing"):
        game.undo()


@both
def test_a_record_that_is_not_understood_is_refused(module):
    record = played_out(module.Game(seed=0)).record()
    other = (oracle if module is banqi else banqi).Game().record()
    for wrong, cause in [
        ({**record, "fen": "x"}, "unknown key"),
        ({**record, "format": 3}, "newer"),
        (other, "is of"),
        ({}, "has no"),
    ]:
        with pytest.raises(ValueError, match=cause):
            module.Game(wrong)


def test_a_banqi_record_must_say_what_each_flip_revealed():
    with pytest.raises(banqi.IllegalActionError, match="must say"):
        banqi.Game({"actions": "a1=K b1b1"})
    assert banqi.Game(banqi.Game(banqi.Variant("3x2", "KCP")).record()).position.pieces == (
        1,
        0,
        0,
        0,
        0,
        1,
        1,
    )


def test_the_middle_of_a_turn_remembers_the_dice_that_must_be_spent():
    game = Game(Position("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 PPN"))
    game.play("c2c4")
    assert (game.played, game.dice, game.actions()) == ("c2c4", "PN", ["b3c5"])
    assert game.board() == {"a1": "K", "b3": "N", "c4": "P", "c5": "k"} and game.position.at("c2") == "P"
    with pytest.raises(oracle.IllegalTurnError, match="spends two dice"):
        game.play("b3a5")
    for call in (game.best, lambda: game.set_dice("PPP")):
        with pytest.raises(ValueError, match="under way"):
            call()
    assert game.explain("b3c5") and game.random_turn() == "b3c5"
    game.play("b3c5")
    assert (game.outcome, game.history, game.actions()) == ("white", [("PPN", "c2c4 b3c5")], [])
    with pytest.raises(oracle.GameOverError):
        game.play("pass")


def test_a_pass_is_an_action_and_the_clock_draws():
    game = Game(Position("k7/8/8/8/8/8/8/7K w - - 8 1"), draw_clock=10)
    game.set_dice("PPP")
    assert (game.actions(), game.random_turn(), game.best().action) == (["pass"], "pass", "pass")
    game.play("pass")
    game.set_dice([6, 6, 6])
    with pytest.raises(oracle.IllegalTurnError, match="passing is illegal"):
        game.play("pass")
    game.play("a8a7 a7a6")
    assert not game.is_over
    game.play("a6a5")
    assert (game.outcome, replay(oracle, [game.record()])) == ("draw", ["ok"])
    for wrong in (
        lambda: Game().set_dice("PP"),
        lambda: Game(draw_clock=128),
        lambda: Game(Position("k7/8/8/8/8/8/8/8 w - -")),
    ):
        with pytest.raises(ValueError):
            wrong()


def test_the_dice_are_fair_and_each_turn_is_as_likely():
    faces = Counter("".join(Game(seed=seed).dice for seed in range(2000)))
    assert len(faces) == 6 and all(900 < count < 1100 for count in faces.values())
    game = Game(Position("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 PPN"), seed=0)
    paths = game.position.paths()
    drawn = Counter(game.random_turn() for _ in range(200 * len(paths)))
    assert set(drawn) == set(paths) and all(140 < count < 260 for count in drawn.values())


def test_searches_of_a_game_see_repetition():
    cycle = ["a4b4", "h1h2", "b4a4", "h2h1"]
    behind, ahead = (
        banqi.Game(banqi.Position(bfen), "olympiad", (cycle * 2)[:7])
        for bfen in ("G6G/8/8/K6n r -", "N7/8/8/k1g4g r -")
    )
    assert (behind.best(depth=3).action, behind.best(depth=3).value) == ("h2h1", 0)
    assert behind.position.best(depth=3, rules="olympiad").value < 0
    assert banqi.Mcts(behind).run().best == "h2h1"
    assert "h2h1" not in (ahead.best(depth=3).action, banqi.Mcts(ahead).run().best)
    with pytest.raises(ValueError, match="for a Position"):
        banqi.Mcts(ahead, rules="ntu")


def test_the_banqi_player_hunts_down_a_lone_piece():
    game = banqi.Game(banqi.Position("K7/8/8/G6m r -"), "ntu")
    while not game.is_over:
        game.play(game.choose(budget=oracle.Budget(5000)))
    assert game.outcome == "red"
    with pytest.raises(ValueError, match="over"):
        game.choose(seconds=0.01)


def test_the_best_turn_of_a_game_is_that_of_its_position():
    game = Game(Position("7k/8/8/2n1r3/3P4/8/8/K7 w - - 0 1 PBB"))
    assert game.best(depth=1) == oracle.Best("d4e5", -200, 1)
    assert game.best(depth=1, prices={"N": 600}).action == "d4c5"


@both
def test_a_pickle_is_as_exact_as_a_copy(module):
    game = module.Game(seed=1)
    for _ in range(7):
        game.play(game.random_turn().split()[0])
    twin = pickle.loads(pickle.dumps(game))
    assert [twin.random_turn() for _ in range(9)] == [game.random_turn() for _ in range(9)]
    for _ in range(7):
        game.undo()
        twin.undo()
        assert state(twin) == state(game)


def test_an_odd_start_survives_its_record():
    drawn = Game(Position("k7/8/8/8/8/8/8/R6K w - - 100 1 PRR"))
    assert Game(drawn.record()).outcome == "draw"
    midway = banqi.Game(banqi.Position("Kc r -", "KC"))
    midway.play("a1b1")
    assert banqi.Game(midway.record()).position.pieces == (1, 0, 0, 0, 0, 1, 0)
    assert replay(banqi, [midway.record()]) == ["ok"]


def test_several_flips_may_be_left_to_the_seed():
    one_by_one = banqi.Game(seed=1)
    for action in (0, 33, 66):
        one_by_one.play(action)
    assert banqi.Game(played=["a1a1", 33, "c1c1"], seed=1).history == one_by_one.history
