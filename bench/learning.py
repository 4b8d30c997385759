"""Steps a second from Python, beside OpenSpiel's `banqi`: python3 bench/learning.py

A step reads the mover's observation and mask as NumPy arrays, and plays an action. The actions are those of
random games that were played beforehand, so that no policy is timed. Each row alternates with the others five
times, and the least time counts.
"""

import random
import time
from collections.abc import Callable

import dicechess_oracle
import numpy
import pyspiel  # type: ignore[import-not-found]
from dicechess_oracle import banqi
from open_spiel.python.observation import make_observation  # type: ignore[import-untyped]

GAMES = 100
BATCH = 256
BATCH_STEPS = 200
ROUNDS = 5

# It plays, and returns the number of steps.
Work = Callable[[], int]
Begin = Callable[[int], dicechess_oracle.Game | banqi.Game]


def openspiel(is_tuned: bool) -> Work:
    """Tuned, it writes each observation over the last, and its mask is made from the list of actions."""
    game, choices = pyspiel.load_game("banqi"), random.Random(0)
    observer, scripts = make_observation(game), []
    for _ in range(GAMES):
        state, script = game.new_initial_state(), []
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes())
                script.append((False, choices.choices(outcomes, weights)[0]))
            else:
                script.append((True, choices.choice(state.legal_actions())))
            state.apply_action(script[-1][1])
        scripts.append(script)

    def work() -> int:
        for script in scripts:
            state = game.new_initial_state()
            for is_a_step, action in script:
                if is_a_step and is_tuned:
                    observer.set_from(state, state.current_player())
                    numpy.zeros(count, bool)[state.legal_actions()] = True
                elif is_a_step:
                    numpy.asarray(state.observation_tensor(), numpy.float32)
                    numpy.asarray(state.legal_actions_mask(), bool)
                state.apply_action(action)
        return steps

    count = game.num_distinct_actions()
    steps = sum(is_a_step for script in scripts for is_a_step, _ in script)
    return work


def one_game(begin: Begin) -> Work:
    choices, scripts = random.Random(0), []
    for seed in range(GAMES):
        game, script = begin(seed), []
        while not game.is_over:
            script.append(game.action_number(choices.choice(game.actions())))
            game.play(script[-1])
        scripts.append(script)

    def work() -> int:
        for seed, script in enumerate(scripts):
            game = begin(seed)
            for action in script:
                game.observation()
                game.action_mask()
                game.play(action)
        return sum(map(len, scripts))

    return work


def batch(begin: Begin) -> Work:
    games, choices, script = dicechess_oracle.Games(begin(0), BATCH), numpy.random.default_rng(0), []
    step = games.reset()
    for _ in range(BATCH_STEPS):
        script.append((choices.uniform(1, 2, step.masks.shape) * step.masks).argmax(axis=1))
        step = games.step(script[-1])

    def work() -> int:
        games.reset()
        for actions in script:
            games.step(actions)
        return BATCH * BATCH_STEPS

    return work


def self_play() -> int:
    turns = 0
    for seed in range(GAMES):
        game = dicechess_oracle.Game(seed=seed)
        while not game.is_over:
            game.play(game.random_turn())
            turns += 1
    return turns


def main() -> None:
    def of_banqi(seed: int) -> banqi.Game:
        return banqi.Game(rules="openspiel", seed=seed)

    def of_dice_chess(seed: int) -> dicechess_oracle.Game:
        return dicechess_oracle.Game(seed=seed)

    rows = {
        "OpenSpiel's banqi": openspiel(is_tuned=False),
        "OpenSpiel's banqi, tuned": openspiel(is_tuned=True),
        "Banqi, one game": one_game(of_banqi),
        f"Banqi, {BATCH} games": batch(of_banqi),
        "Dice Chess, one game": one_game(of_dice_chess),
        f"Dice Chess, {BATCH} games": batch(of_dice_chess),
        "Dice Chess, random turns with no arrays": self_play,
    }
    rates = dict.fromkeys(rows, 0.0)
    for _ in range(ROUNDS):
        for name, work in rows.items():
            began = time.perf_counter()
            rates[name] = max(rates[name], work() / (time.perf_counter() - began))
    for name, rate in rates.items():
        plain, tuned = (rate / other for other in list(rates.values())[:2])
        ratio = f"{plain:6.1f} times OpenSpiel, {tuned:5.1f} times tuned" if "Banqi" in name else ""
        print(f"{name:40}{rate:12,.0f} a second {ratio}")


if __name__ == "__main__":
    main()
