from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias, final

from numpy import float32
from numpy.typing import NDArray

from ._native import BaseGame, Budget, _Keywords
from ._results import Best, Leaves, Report, Ruling

__all__ = [
    "Batch",
    "Game",
    "IllegalActionError",
    "InvalidBfenError",
    "Position",
    "Session",
    "Variant",
    "arena",
]

_Action: TypeAlias = str | SupportsIndex
_Size: TypeAlias = str | tuple[int, int] | None
_Pieces: TypeAlias = str | Iterable[int] | None
_Rules: TypeAlias = str | Mapping[str, Any] | None
_Evaluation: TypeAlias = Literal["static", "dynamic"]
_Evaluate: TypeAlias = Callable[[Position], SupportsFloat]

class InvalidBfenError(ValueError): ...
class IllegalActionError(ValueError): ...

@final
class Variant:
    def __new__(cls, size: _Size = None, pieces: _Pieces = None, rules: _Rules = None) -> Variant: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def pieces(self) -> tuple[int, ...]: ...
    @property
    def rules(self) -> dict[str, Any]: ...

@final
class Position:
    def __new__(cls, bfen: str, pieces: _Pieces = None) -> Position: ...
    @staticmethod
    def read(text: str) -> Position: ...
    @staticmethod
    def start(variant: Variant | None = None) -> Position: ...
    @staticmethod
    def test_position(seed: int, revealed: int, variant: Variant | None = None) -> Position: ...
    @staticmethod
    def from_state(state: Sequence[int], size: _Size = None) -> Position: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def pieces(self) -> tuple[int, ...]: ...
    @property
    def side(self) -> Literal["red", "black"] | None: ...
    @property
    def pool(self) -> str: ...
    @property
    def clock(self) -> int: ...
    @property
    def ply(self) -> int: ...
    def at(self, square: str) -> str | None: ...
    def draw(self) -> str: ...
    def state(self, pieces: _Pieces = None) -> list[int]: ...
    def actions(self) -> list[str]: ...
    def action_number(self, action: str) -> int: ...
    def action_name(self, number: SupportsIndex) -> str: ...
    def outcomes(self) -> list[tuple[str, int]]: ...
    def play(self, action: _Action, *, rules: _Rules = None) -> Position: ...
    def play_seeded(self, action: _Action, seed: int, *, rules: _Rules = None) -> tuple[Position, str]: ...
    def evaluate(self, evaluation: _Evaluation = "dynamic") -> Fraction: ...
    def perft(self, depth: int, *, budget: Budget | None = None) -> int: ...
    def value(
        self,
        depth: int,
        *,
        rules: _Rules = None,
        evaluation: _Evaluation | None = None,
        prices: dict[str, float] | None = None,
        evaluate: _Evaluate | None = None,
        budget: Budget | None = None,
    ) -> Fraction: ...
    def scores(
        self,
        depth: int,
        *,
        rules: _Rules = None,
        evaluation: _Evaluation | None = None,
        prices: dict[str, float] | None = None,
        evaluate: _Evaluate | None = None,
        budget: Budget | None = None,
    ) -> dict[str, Fraction]: ...
    def best(
        self,
        *,
        seconds: float | None = None,
        budget: Budget | None = None,
        depth: int = 64,
        among: Sequence[_Action] | None = None,
        rules: _Rules = None,
        evaluation: _Evaluation | None = None,
        prices: dict[str, float] | None = None,
        evaluate: _Evaluate | None = None,
    ) -> Best: ...

@final
class Game(BaseGame):
    def __new__(
        cls,
        start: Position | Variant | dict[str, Any] | None = None,
        rules: _Rules = None,
        played: str | Iterable[_Action] | None = None,
        seed: int | None = None,
    ) -> Game: ...
    @property
    def position(self) -> Position: ...
    @property
    def rules(self) -> dict[str, Any]: ...
    @property
    def history(self) -> list[str]: ...
    def play_seeded(self, action: _Action, seed: int) -> str: ...
    def explain(self, actions: _Action | Iterable[_Action]) -> Ruling: ...
    def best(
        self,
        *,
        seconds: float | None = None,
        budget: Budget | None = None,
        depth: int = 64,
        evaluation: _Evaluation | None = None,
        prices: dict[str, float] | None = None,
        evaluate: _Evaluate | None = None,
    ) -> Best: ...
    def choose(
        self, *, seconds: float | None = None, budget: Budget | None = None, depth: int = 64
    ) -> str: ...

@final
class Session:
    def __new__(
        cls,
        root: Position | Game,
        rules: _Rules,
        pieces: _Pieces,
        among: Sequence[_Action] | None,
        simulations: int | None,
        memory_mib: int,
        exploration: float,
        noise_weight: float,
        noise_alpha: float,
        root_flips: str,
        seed: int,
    ) -> Session: ...
    def run(self, seconds: float | None) -> Report: ...
    def leaves(self, batch_size: int) -> bytearray: ...
    def answer(self, priors: bytes, values: bytes) -> None: ...
    def report(self) -> Report: ...
    def policy(self, temperature: float) -> list[float]: ...

@final
class Batch:
    def __new__(cls, sessions: Sequence[Session]) -> Batch: ...
    def leaves(self, each: int) -> Leaves | None: ...
    def answer(self, priors: NDArray[float32], values: NDArray[float32]) -> None: ...

def arena(
    first: object,
    second: object,
    keywords: _Keywords,
    depth: int,
    rules: _Rules,
    size: _Size,
    pieces: _Pieces,
) -> tuple[str, str]: ...
