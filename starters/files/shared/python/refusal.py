"""Refusing a request, and reading its keys."""

from typing import Optional

Json = dict[str, object]


class RefusalError(Exception):
    """A request that is answered with one of the specification's error codes."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def read_string(request: Json, key: str, default: Optional[str] = None) -> str:
    """The string under a key, which is required unless it has a default."""
    value = request.get(key, default)
    if not isinstance(value, str):
        raise RefusalError("invalid_request", f"{key} must be a string")
    return value


def read_integer(request: Json, key: str, minimum: int) -> Optional[int]:
    """The integer under a key, or None if the key is absent."""
    if key not in request:
        return None
    value = request[key]
    if type(value) is not int or value < minimum:
        raise RefusalError("invalid_request", f"{key} must be an integer, {minimum} or more")
    return value
