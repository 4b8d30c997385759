"""What calls return. The native code gives the fields in this order."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from numpy import bool_, float32, int64
    from numpy.typing import NDArray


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
    """A best action or turn, and its exact score at the depth that the search finished."""

    action: str
    value: Fraction | Any
    """None for a pass or a king capture of Dice Chess."""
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


@dataclass(frozen=True, eq=False)
class Symmetry:
    """A way to turn or mirror the board. Each square and each action of the image names its source."""

    squares: "NDArray[int64]"
    actions: "NDArray[int64]"

    def apply(
        self, observation: "NDArray[Any]", policy: "NDArray[Any]"
    ) -> "tuple[NDArray[Any], NDArray[Any]]":
        """The images of an observation, and of a mask or a policy. Either may be a batch."""
        if observation.shape[-2:] != self.squares.shape or policy.shape[-1:] != self.actions.shape:
            raise ValueError(f"expected planes of {self.squares.shape}, and {len(self.actions)} actions")
        flat = observation.reshape(*observation.shape[:-2], self.squares.size)
        return flat[..., self.squares], policy[..., self.actions]


class Step(NamedTuple):
    """A row for each game. Where one has just ended, the first three are of the new game in its place."""

    observations: "NDArray[float32]"
    masks: "NDArray[bool_]"
    players: "NDArray[int64]"
    """Who is to move: 0 or 1."""
    rewards: "NDArray[float32]"
    """What the step has given players 0 and 1."""
    ended: "NDArray[bool_]"


class Leaves(NamedTuple):
    """A row for each position to evaluate, as a game there would give it."""

    observations: "NDArray[float32]"
    masks: "NDArray[bool_]"
