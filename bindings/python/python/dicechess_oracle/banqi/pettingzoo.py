"""Banqi as a PettingZoo environment."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from .._native_banqi import Game, Position, Variant
from .._pettingzoo import Env, Environment, wrapped

__all__ = ["env"]


def env(
    start: Position | Variant | None = None,
    rules: str | Mapping[str, Any] | None = None,
    *,
    render_mode: str | None = None,
) -> Env:
    """The arguments are a Game's."""
    return wrapped(Environment("banqi_v0", partial(Game, start, rules, None), render_mode))
