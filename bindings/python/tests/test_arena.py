"""`arena` as a function."""

import _thread
import json
import random
import signal
import subprocess
import sys
import threading

import dicechess_oracle as oracle
import pytest
from dicechess_oracle import banqi

both = pytest.mark.parametrize(("module", "name"), [(oracle, "dicechess"), (banqi, "banqi")])
COMMAND = [sys.executable, "-m", "dicechess_oracle"]


@both
def test_the_function_plays_the_commands_match(module, name, tmp_path):
    port = f"port:'{sys.executable}' -m dicechess_oracle serve --game {name}"
    match = module.arena(port, "random", games=6, seed=4, save=tmp_path / "ours")
    words = ["arena", port, "random", "--games", "6", "--seed", "4", "--save", tmp_path / "theirs"]
    assert subprocess.run([*COMMAND, *words], capture_output=True, text=True).stdout == f"{match}\n"
    assert (tmp_path / "ours").read_text() == (tmp_path / "theirs").read_text()
    for record in map(json.loads, (tmp_path / "ours").read_text().splitlines()):
        assert module.Game(record).ending == record["reason"]


@both
def test_a_function_is_called_on_the_callers_thread_with_a_copy(module, name):
    threads = set()

    def greedy(game):
        threads.add(threading.get_ident())
        action = game.best(depth=2).action
        game.play(game.random_turn())
        return action

    match = module.arena(greedy, "random", sprt=(0, 100), jobs=2)
    assert (match.players[0], match.sprt["verdict"], match.forfeits) == ("greedy", "H1", [])
    assert threads == {threading.get_ident()} and match.wins > match.losses


def test_a_function_may_give_one_micro_move_at_a_time_by_name_or_number():
    choices = random.Random(0)
    match = oracle.arena(
        lambda game: choices.choice(game.actions()), lambda game: game.action_mask().argmax(), games=4
    )
    assert (match.games, match.forfeits) == (4, [])


@both
def test_the_game_that_a_function_gets_does_not_tell_its_luck(module, name):
    foreseen, seen = [], []

    def peeks(game):
        seen.append(game.position)
        turn = game.random_turn()
        game.play(turn)
        foreseen.append(game.position)
        return turn

    module.arena(peeks, peeks, games=2)
    assert sum(one == other for one, other in zip(foreseen[:20], seen[1:], strict=False)) < 15


@pytest.mark.parametrize(
    ("module", "action", "reason"),
    [
        (oracle, "e2e5", "e2e5 is illegal in rnbqkbnr/"),
        (oracle, 10**6, "cannot be read"),
        (banqi, "a1=K", "the referee's to say"),
        (banqi, "a1b2", "a1b2 is illegal in X"),
    ],
)
def test_an_illegal_action_forfeits(module, action, reason):
    match = module.arena(lambda game: action, "random", games=2)
    assert match.losses == 2 and reason in match.forfeits[0]["reason"] and "check" in match.advice[0]


@both
def test_an_exception_or_a_wrong_argument_reaches_the_caller(module, name):
    with pytest.raises(ZeroDivisionError):
        module.arena("random", lambda game: 1 / 0)
    with pytest.raises(TypeError, match="must return an action"):
        module.arena("random", lambda game: None)
    with pytest.raises(TypeError, match="a player is"):
        module.arena("random", 3)
    for wrong, cause in [
        ({"games": 3}, "pairs"),
        ({"sprt": (5, 5)}, "lesser"),
        ({"clock": 0}, "clock"),
        ({"jobs": 0}, "jobs"),
    ]:
        with pytest.raises(ValueError, match=cause):
            module.arena("random", "random", **wrong)


def test_ctrl_c_stops_a_match_and_not_the_next(tmp_path):
    # A job in the background starts with the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Timer(0.3, _thread.interrupt_main).start()
        with pytest.raises(KeyboardInterrupt):
            banqi.arena("dynamic:time=1", "random", games=2, save=tmp_path / "games")
    finally:
        signal.signal(signal.SIGINT, handler)
    assert not (tmp_path / "games").exists()
    assert banqi.arena("random", "random", games=2).games == 2


def test_the_options_of_the_game_are_keywords():
    assert oracle.arena("search", "random", games=2, depth=1, draw_clock=9).players[0] == "search:depth=1"
    match = banqi.arena("static", "random", games=2, depth=1, rules="ntu", size="3x2", pieces="KCP")
    assert "static:depth=1" in str(match) and "rules: ntu" in str(match)
