"""Banqi's protocol and published suite, as dicts."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from .. import _suite


class Case(_suite.Case):
    """A request of Banqi and its right answer. As a string it is its id."""

    _banqi = True


def answer(
    request: Mapping[str, Any], engine: Literal["optimized", "reference"] = "optimized"
) -> dict[str, Any]:
    """The answer to any request of Banqi's protocol. A refusal is an answer too, with the key `error`."""
    return _suite.ask(Case, request, engine)


def cases(
    *,
    ops: Iterable[str] = (),
    tags: Iterable[str] = (),
    skip_tags: Iterable[str] = (),
    suite_version: int | None = None,
    ordered: bool = True,
) -> list[Case]:
    """The published cases that have one of `ops`, one of `tags` and none of `skip_tags`.

    With `ordered` false, they accept actions in any order. Raises ValueError for an unknown op or tag and for
    an empty selection, which would test nothing.
    """
    return _suite.select(Case, ops, tags, skip_tags, suite_version, ordered)
