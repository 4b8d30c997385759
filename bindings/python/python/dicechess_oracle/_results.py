"""What calls return. The native code gives the fields in this order."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal


@dataclass(frozen=True)
class Ruling:
    """Whether a turn or an action is legal, and if not why. It is true if it is."""

    legal: bool
    unfinished: bool
    """Whether the moves are only the start of a legal turn; never in Banqi."""
    reason: str | None

    def __bool__(self) -> bool:
        return self.legal


@dataclass(frozen=True)
class Features:
    """A colour's features in Dice Chess, as the protocol's op `features` has them."""

    material: int
    passed_pawns: list[str] = field(hash=False)
    passed_max_rank: int
    hanging: list[str] = field(hash=False)


@dataclass(frozen=True)
class SearchResult:
    """What a search of Dice Chess has found."""

    outcome: Literal["pass", "king_capture", "best", "fallback"]
    paths: list[str] = field(hash=False)
    """The best turns, in canonical order."""
    chosen: str
    """The one of `paths` that the seed picks; empty for a pass."""
    value: Fraction | None
    """For the side to move, if the outcome is "best"."""
    cancelled: bool
    """Whether the budget or the time ran out."""
    depth: int
    """The depth of the value."""


@dataclass(frozen=True)
class Ranking(SearchResult):
    """What a search of Dice Chess has found, with the value of every candidate."""

    values: dict[str, Fraction] = field(hash=False)
    """By path, the best first. A pass and a king capture have none, and a cancelled search only some."""


@dataclass(frozen=True)
class Best:
    """A best action in Banqi, and its exact score at the depth that the search finished."""

    action: str
    value: Fraction
    depth: int


@dataclass(frozen=True)
class Candidate:
    """What a tree search knows of one action at its root."""

    action: str
    prior: float
    visits: int
    value: float | None
    """From -1 to 1 for the root's side to move; None with no visit."""


@dataclass(frozen=True)
class Report:
    """What a tree search has found."""

    best: str
    """The action with the most visits."""
    value: float
    """The mean of all the simulations, from -1 to 1 for the root's side to move."""
    simulations: int
    candidates: list[Candidate] = field(hash=False)
