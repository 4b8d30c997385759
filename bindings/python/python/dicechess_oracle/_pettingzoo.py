"""A game of either kind as a PettingZoo environment."""

import random
from collections.abc import Callable
from typing import Any, TypeAlias

try:
    import numpy
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import wrappers  # type: ignore[import-untyped]
except ImportError:
    raise ImportError("the environments need the extra dicechess-oracle[pettingzoo]")  # noqa: B904

from . import _native, _native_banqi

Game: TypeAlias = _native.Game | _native_banqi.Game
Env: TypeAlias = AECEnv[str, dict[str, Any], int]

AGENTS = ["player_0", "player_1"]
RENDER_MODES = ["ansi", "human"]


class Environment(Env):  # type: ignore[misc]
    """`game` is the Game under way."""

    def __init__(self, name: str, begin: Callable[[int], Game], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is None or one of {RENDER_MODES}")
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        self._begin, self._seeds = begin, random.Random()
        self.game = begin(0)
        if self.game.is_over:
            raise ValueError(f"the game is over at its start: {self.game.ending}")
        shape, actions = self.game.observation().shape, len(self.game.action_mask())
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, numpy.float32),
                action_mask=spaces.Box(0, 1, (actions,), numpy.int8),
            )
            for agent in AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = self._begin(self._seeds.getrandbits(53))
        self.agents = list(AGENTS)
        self.agent_selection = AGENTS[self.game.player]
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0), dict.fromkeys(AGENTS, 0.0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}

    def observe(self, agent: str) -> dict[str, Any]:
        player = AGENTS.index(agent)
        mask = self.game.action_mask() & (player == self.game.player)
        return {"observation": self.game.observation(player), "action_mask": mask.view(numpy.int8)}

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(action)
        self.agent_selection = AGENTS[self.game.player]
        if self.game.is_over:
            self.rewards = dict(zip(AGENTS, self.game.rewards().tolist(), strict=True))
            self.terminations = dict.fromkeys(AGENTS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        board, (_, ranks, files) = self.game.board(), self.game.observation().shape
        rows = [
            " ".join(board.get(f"{file}{rank}", ".") for file in "abcdefgh"[:files])
            for rank in range(ranks, 0, -1)
        ]
        text = "\n".join([*rows, repr(self.game)])
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass


def wrapped(environment: Environment) -> Env:
    """As PettingZoo's own board games are: an illegal action ends the game, and costs its player 1."""
    ending = wrappers.TerminateIllegalWrapper(environment, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(ending))
