"""The greeting and the ops (section 8 of the specification), answered by asking rules.py."""

import rules
from notation import Action, Game, read_action, read_bfen, write_action, write_bfen
from refusal import Json, RefusalError, read_integer, read_string


def answer(request: Json) -> Json:
    op = read_string(request, "op")
    if op == "hello":
        return hello()
    if op not in rules.OPS or op not in HANDLERS:
        raise RefusalError("unsupported", f"this port does not answer {op}")
    return HANDLERS[op](request)


def hello() -> Json:
    return {
        "protocol": 1,
        "game": "banqi",
        "name": rules.NAME,
        "ops": rules.OPS,
        "ordered": False,
        "rules": [rules.RULES],
        "boards": "any",
    }


def parse(request: Json) -> Json:
    return {"bfen": write_bfen(read_bfen(read_string(request, "bfen")))}


def actions(request: Json) -> Json:
    game = replay(request)
    return {"actions": [write_action(action, game.positions[-1]) for action in legal_actions(game)]}


def play(request: Json) -> Json:
    return {"bfen": write_bfen(replay(request).positions[-1])}


def outcome(request: Json) -> Json:
    return {"outcome": rules.outcome(replay(request))}


def choose(request: Json) -> Json:
    time_left_ms = read_integer(request, "time_left_ms", 0)
    seed = read_integer(request, "seed", 0) or 0
    game = replay(request)
    legal = legal_actions(game)
    if not legal:
        raise RefusalError("game_over", "the game has ended, or has no action")
    return {"action": write_action(rules.choose(game, legal, time_left_ms, seed), game.positions[-1])}


def replay(request: Json) -> Game:
    """The game that starts at the request's `bfen`, after its `played`."""
    bfen = read_string(request, "bfen")
    played = read_string(request, "played", "")
    if read_string(request, "rules", "standard") != rules.RULES:
        raise RefusalError("invalid_request", f"this port plays only {rules.RULES}")
    game = Game((read_bfen(bfen),), ())
    for word in played.split(" ") if played else []:
        position = game.positions[-1]
        action = read_action(word, position)
        if action is None or not is_legal(game, action):
            raise RefusalError("illegal_action", f'action {len(game.actions) + 1}, "{word}", is not legal')
        game = Game((*game.positions, rules.play(position, action)), (*game.actions, action))
    return game


def legal_actions(game: Game) -> list[Action]:
    return rules.actions(game.positions[-1]) if rules.outcome(game) == "ongoing" else []


def is_legal(game: Game, action: Action) -> bool:
    if action.revealed and action.revealed not in game.positions[-1].pool:
        return False
    return Action(action.origin, action.destination) in legal_actions(game)


HANDLERS = {"parse": parse, "actions": actions, "play": play, "outcome": outcome, "choose": choose}
