"""The request loop: one JSON request on each line of input, one JSON answer on each line of output."""

import json
import sys

from protocol import answer
from refusal import Json, RefusalError


def read_request(line: bytes) -> Json:
    try:
        request = json.loads(line.decode("utf-8"))
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise RefusalError("invalid_request", "a request must be a JSON object")
    return request


def respond(line: bytes) -> Json:
    echo: Json = {}
    try:
        request = read_request(line)
        if "id" in request:
            if type(request["id"]) not in (str, int):
                raise RefusalError("invalid_request", "id must be a string or an integer")
            echo["id"] = request["id"]
        return echo | answer(request)
    except RefusalError as refusal:  # Any other exception is a bug, so it stops the port.
        return echo | {"error": refusal.code, "message": str(refusal)}


def main() -> None:
    # Bytes come in and ASCII goes out, so the locale does not matter.
    for line in sys.stdin.buffer:
        if line.strip():
            print(json.dumps(respond(line)), flush=True)


if __name__ == "__main__":
    main()
