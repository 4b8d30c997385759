"""Trains a small Banqi agent by self-play, with NumPy alone, and plays it against `random`.

The agent is a linear policy: an action's score is a weight for the pair of what stands on its two squares.
REINFORCE moves the weights towards the actions of each game's winner.
"""

import numpy
from dicechess_oracle import banqi
from numpy.typing import NDArray

SEED = 0
GAMES, STEPS, RATE = 128, 4000, 0.05
RULES = "ntu"
# The planes of the mover's pieces, the enemy's and the tiles, and one more content: an empty square.
CONTENTS = 16

Floats = NDArray[numpy.floating]
Integers = NDArray[numpy.integer]


def legal(observations: Floats, masks: NDArray[numpy.bool_]) -> tuple[Integers, Integers, Integers]:
    """For each legal action of each game: the game, the action's number, and the index of its weight."""
    planes = observations[:, : CONTENTS - 1].reshape(len(masks), CONTENTS - 1, 32)
    contents = numpy.where(planes.any(axis=1), planes.argmax(axis=1), CONTENTS - 1)
    games, actions = numpy.divmod(numpy.flatnonzero(masks), 32 * 32)
    return games, actions, CONTENTS * contents[games, actions // 32] + contents[games, actions % 32]


def train() -> Floats:
    random, weights = numpy.random.default_rng(SEED), numpy.zeros(CONTENTS**2)
    # For each game and player, the gradient of the log probability of all that the player has done.
    traces = numpy.zeros((GAMES, 2, len(weights)))
    games = banqi.Games(banqi.Game(rules=RULES, seed=SEED), GAMES)
    step = games.reset()
    for _ in range(STEPS):
        rows, actions, indices = legal(step.observations, step.masks)
        odds = numpy.exp(weights[indices])
        shares = odds / numpy.bincount(rows, odds)[rows]
        # Each game's shares add up to 1, so game n has the stretch from n to n + 1 of their running sum.
        chosen = numpy.searchsorted(
            shares.cumsum(), numpy.arange(GAMES) + random.uniform(1e-9, 1 - 1e-9, GAMES)
        )
        shares[chosen] -= 1
        numpy.subtract.at(traces, (rows, step.players[rows], indices), shares)

        step = games.step(actions[chosen])
        weights += RATE * numpy.einsum("gp,gpw->w", step.rewards[step.ended], traces[step.ended])
        traces[step.ended] = 0
    return weights


def main() -> None:
    weights, random = train(), numpy.random.default_rng(SEED)

    def agent(game: banqi.Game) -> int:
        _, actions, indices = legal(game.observation()[None], game.action_mask()[None])
        return int(actions[(weights[indices] + random.gumbel(size=len(actions))).argmax()])

    print(banqi.arena(agent, "random", games=200, rules=RULES, seed=SEED))


if __name__ == "__main__":
    main()
