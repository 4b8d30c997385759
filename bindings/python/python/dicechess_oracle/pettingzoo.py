"""Dice Chess as a PettingZoo environment."""

from functools import partial

from ._native import Game, Position
from ._pettingzoo import Env, Environment, wrapped

__all__ = ["env"]


def env(
    start: Position | None = None, *, draw_clock: int | None = None, render_mode: str | None = None
) -> Env:
    """An action is a micro-move, so an agent may act several times in a row. The arguments are a Game's."""
    return wrapped(Environment("dicechess_v0", partial(_begin, start, draw_clock), render_mode))


def _begin(start: Position | None, draw_clock: int | None, seed: int) -> Game:
    return Game(start, draw_clock=draw_clock, seed=seed)
