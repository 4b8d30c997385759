"""Observations, masks, symmetries, batches and the PettingZoo environments."""

import random
import re
import subprocess
import sys
from pathlib import Path

import dicechess_oracle as oracle
import numpy
import pytest
from dicechess_oracle import Game, Games, Position, banqi
from pettingzoo.test import api_test, seed_test

both = pytest.mark.parametrize("module", [oracle, banqi])
PROMOTING = Position("1r2k1n1/P1P2P1P/8/8/8/8/p2p1pp1/1N2K2R w - - 0 1")


def moments(game, seed=0):
    choices = random.Random(seed)
    while not game.is_over:
        yield game
        game.play(choices.choice(game.actions()))


def marked(plane):
    return {f"{'abcdefgh'[file]}{rank + 1}" for rank, file in numpy.argwhere(plane == 1)}


def test_a_banqi_observation_has_the_documented_planes():
    game = banqi.Game(banqi.Position("CXk/XpX b Gnn 6 128"))
    planes = game.observation()
    assert (planes.shape, planes.dtype) == ((31, 2, 3), numpy.float32)
    assert {n: marked(planes[n]) for n in range(15) if planes[n].any()} == {
        0: {"c2"},
        6: {"b1"},
        12: {"a2"},
        14: {"a1", "c1", "b2"},
    }
    shares = {n: planes[n].min() for n in range(15, 31) if planes[n].any()}
    assert shares == pytest.approx({19: 2 / 3, 23: 1 / 3, 29: 6 / 60, 30: 128 / 512})
    assert (
        game.observation(1)[[*range(7, 14), *range(7), 14, *range(22, 29), *range(15, 22), 29, 30]] == planes
    ).all()


def test_a_dice_chess_observation_has_the_documented_planes_with_black_below():
    game = Game(Position("r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 20 1 ppk"))
    game.play("e8d8")
    planes = game.observation()
    marks = {n: marked(planes[n]) for n in [*range(12), 23, 24] if planes[n].any()}
    assert marks == {
        0: {"d5"},
        3: {"a1"},
        5: {"d1"},
        6: {"e5"},
        9: {"h8"},
        11: {"e8"},
        23: {"e6"},
        24: {"d5"},
    }
    shares = {n: planes[n].min() for n in [*range(12, 23), 25] if planes[n].any()}
    assert (planes.shape, shares) == ((26, 8, 8), pytest.approx({12: 2 / 3, 18: 2 / 3, 21: 1, 25: 21 / 100}))
    assert game.action_number("d4e3") == 64 * 35 + 44


@pytest.mark.parametrize("seed", range(12))
def test_a_dice_chess_mask_has_what_the_reference_lets_follow(seed):
    for game, _ in zip(
        moments(Game(PROMOTING if seed % 4 else None, seed=seed), seed), range(25), strict=False
    ):
        request = {"op": "next_moves", "dfen": str(game.position), "played": game.played}
        numbers = numpy.flatnonzero(game.action_mask())
        names = [game.action_name(number) for number in numbers]
        assert sorted(names) == (oracle.answer(request, "reference")["moves"] or ["pass"])
        assert [game.action_number(name) for name in names] == numbers.tolist()


def test_each_promotion_has_a_number_and_a_pawn_that_takes_the_king_has_the_plain_one():
    game = Game(Position("1n1k4/2P5/8/8/8/8/8/K7 w - - 0 1 PPP"))
    assert game.action_mask().sum() == 9
    assert [game.action_number(name) for name in ("c7c8q", "c7d8", "c7b8n", "c7c8r", "pass")] == [
        3258,
        3259,
        4114,
        4119,
        4168,
    ]
    game.play(3259)
    assert (game.rewards().tolist(), game.action_mask().any()) == ([1, -1], False)


def test_a_banqi_mask_has_the_actions_of_the_reference_and_the_loser_gets_minus_one():
    game = banqi.Game(banqi.Variant("4x3", "KGCPPP", "olympiad"), seed=3)
    for _ in moments(game):
        expected = banqi.answer(
            {"op": "actions", "bfen": str(game.position), "rules": "olympiad"}, "reference"
        )
        assert [game.action_name(number) for number in numpy.flatnonzero(game.action_mask())] == expected[
            "actions"
        ]
        assert not game.rewards().any()
    assert banqi.Game(banqi.Position("Kn r - 0 1"), played="a1b1").rewards().tolist() == [-1, 1]


@pytest.mark.parametrize(
    ("size", "pieces", "count"), [("8x4", None, 4), ("4x4", "KGMRNCPP", 8), ("1x6", "KCP", 2)]
)
def test_each_image_of_a_banqi_game_is_a_game(size, pieces, count):
    variant = banqi.Variant(size, pieces)
    symmetries = banqi.Game(variant).symmetries()
    assert len({tuple(one.actions) for one in symmetries}) == len(symmetries) == count
    for symmetry in symmetries:
        game, image = banqi.Game(variant, seed=0), banqi.Game(variant)
        for _ in moments(game):
            if game.history:
                last = game.history[-1]
                name = image.action_name(symmetry.actions.tolist().index(game.action_number(last)))
                image.play(name[:2] + last[2:] if "=" in last else name)
            observation, mask = symmetry.apply(game.observation(), game.action_mask())
            assert (observation == image.observation()).all() and (mask == image.action_mask()).all()


def test_dice_chess_is_mirrored_only_without_castling():
    assert len(Game().symmetries()) == 1
    board, rest = str(PROMOTING).split(" ", 1)
    mirrored = Position("/".join(rank[::-1] for rank in board.split("/")) + " " + rest)
    for seed in range(20):
        game, image, choices = Game(PROMOTING, seed=seed), Game(mirrored, seed=seed), random.Random(seed)
        _, mirror = game.symmetries()
        while not game.is_over and len(game.history) < 8:
            observations, masks = mirror.apply(game.observation()[None], game.action_mask()[None])
            assert (observations[0] == image.observation()).all() and (masks[0] == image.action_mask()).all()
            action = choices.choice(numpy.flatnonzero(image.action_mask()))
            image.play(action)
            game.play(mirror.actions[action])


@pytest.mark.parametrize("first", [Game(PROMOTING, seed=5), banqi.Game(banqi.Variant("3x2", "KCP"), seed=5)])
def test_a_batch_steps_as_its_games_would_alone(first):
    games, choices, ends = Games(first, 8), numpy.random.default_rng(0), 0
    step, seeds = games.reset(), [game.seed for game in games]
    assert len(set(seeds)) == len(games) == 8
    for _ in range(150):
        alone, actions = list(games), (choices.uniform(1, 2, step.masks.shape) * step.masks).argmax(axis=1)
        for row, game in enumerate(alone):
            assert (step.observations[row] == game.observation()).all() and step.players[row] == game.player
            assert (step.masks[row] == game.action_mask()).all()
            game.play(actions[row])
        step = games.step(actions)
        assert step.rewards.tolist() == [game.rewards().tolist() for game in alone]
        assert step.ended.tolist() == [game.is_over for game in alone]
        assert [game.history for game in games] == [[] if game.is_over else game.history for game in alone]
        ends += step.rewards.any(axis=1).sum()
    assert ends > 10 and [game.seed for game in games] != seeds
    games.reset()
    assert [game.seed for game in games] == seeds


@both
def test_a_batch_with_one_wrong_action_plays_none(module):
    games = Games(module.Game(seed=0), 2)
    legal = games.reset().masks.argmax(axis=1).tolist()
    before = games[0].record()
    for wrong in (1, -1, 10**6):
        with pytest.raises(ValueError, match="game 1: "):
            games.step([legal[0], wrong])
    with pytest.raises(ValueError, match="2 games and 1 actions"):
        games.step(legal[:1])
    with pytest.raises(TypeError, match="integer"):
        games.step(numpy.array(legal, float))
    assert games[0].record() == before
    games.step(numpy.array(legal, numpy.int32))
    with pytest.raises(ValueError, match="nothing has been played"):
        Games(games[0], 2)


def test_searches_in_a_batch_find_what_each_finds_alone():
    def network(observations, masks):
        return masks * numpy.arange(1, 37), (
            observations[:, :7].sum((1, 2, 3)) - observations[:, 7:14].sum((1, 2, 3))
        ) / 4

    def searches():
        roots = [
            banqi.Game(banqi.Position(bfen), "ntu")
            for bfen in ("CXk/1pX r Gn", "XXX/XXX - KCPkcp", "K2/2k b -")
        ]
        return [banqi.Mcts(root, simulations=30 * (seed + 1), seed=seed) for seed, root in enumerate(roots)]

    together, alone = searches(), searches()
    batch = banqi.MctsBatch(together)
    while leaves := batch.leaves(4):
        priors, values = network(*leaves)
        with pytest.raises(ValueError, match="from -1 to 1"):
            batch.answer(priors, [*values[:-1], 2])
        batch.answer(priors, values)
    for search in alone:
        while states := search.leaves(4):
            games = [banqi.Game(banqi.Position.from_state(state, "3x2"), "ntu") for state in states.tolist()]
            search.answer(
                *network(
                    numpy.array([game.observation() for game in games]),
                    numpy.array([game.action_mask() for game in games]),
                )
            )
    assert [search.report() for search in together] == [search.report() for search in alone]
    with pytest.raises(ValueError, match="differ in size"):
        banqi.MctsBatch([*alone, banqi.Mcts(banqi.Game())])


@both
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_an_environment_passes_pettingzoos_own_tests(module):
    api_test(module.pettingzoo.env(render_mode="ansi"), num_cycles=300)
    seed_test(module.pettingzoo.env, num_cycles=300)


def test_an_environment_rewards_the_winner_and_punishes_an_illegal_action():
    def returns(action):
        env, totals = oracle.pettingzoo.env(Position("k7/8/8/8/8/8/8/r6K b - - 0 1 rrr")), {}
        env.reset(seed=0)
        for agent in env.agent_iter():
            _, totals[agent], is_over, _, _ = env.last()
            env.step(None if is_over else env.unwrapped.game.action_number(action))
        return totals

    assert (returns("a1h1"), returns("a1b2")) == (
        {"player_0": -1, "player_1": 1},
        {"player_0": 0, "player_1": -1},
    )


def test_without_numpy_only_the_arrays_are_missing():
    program = """import sys
sys.modules["numpy"] = None
from dicechess_oracle import banqi
print(banqi.arena(lambda game: game.random_turn(), "random", games=2).games)
banqi.Game().observation()"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "2\n" and "ImportError: arrays need NumPy" in run.stderr


def test_the_example_trains_an_agent_that_beats_random():
    example = Path(__file__).resolve().parents[3] / "examples/banqi/learning/train.py"
    report = subprocess.run([sys.executable, example], capture_output=True, text=True, check=True).stdout
    assert float(re.search(r"([\d.]+)% of the points", report)[1]) > 90


def test_a_batch_keeps_first_dice_that_were_given_and_rolls_any_others():
    given = Game(seed=1)
    given.set_dice("QQQ")
    assert {game.dice for game in Games(given, 8)} == {"QQQ"}
    assert len({game.dice for game in Games(Game(Game(seed=1).record()), 8)}) > 1
