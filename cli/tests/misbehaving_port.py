"""Our own engine behind one bad habit: misbehaving_port.py ORACLE HABIT [OPTION OF SERVE...]."""

import json
import os
import subprocess
import sys
import time
from fractions import Fraction

oracle, habit = sys.argv[1:3]
engine = subprocess.Popen(
    [oracle, "serve", *sys.argv[3:]], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
)
HOSTILE = "\x1b[2J\x9b\x00<b>]]>&\n```\n# \uffff"
GREETINGS = {
    "hostile": {"name": HOSTILE},
    "commanding": {"name": " ::error::forged ##[error]"},
    "colon": {"name": ":"},
    "xiangqi": {"game": "xiangqi"},
    "named-game": {"game": "Dice Chess"},
    "paths-only": {"ops": ["turn_paths"]},
    "unordered": {"ordered": False},
    "misspelt-op": {"ops": ["turn_paths", "turnStates"]},
    "modest": {"boards": "ordinary", "max_targets": 1, "parses": False},
    "from-the-start": {"boards": "start", "ops": ["actions", "outcome"]},
    "no-ops": {"ops": []},
    "protocol-2": {"protocol": 2},
}
held_back = []
cache = {}


def start_daemons():
    """One child stays in our process group, and one leaves it."""
    children = [subprocess.Popen(["sleep", "600"], start_new_session=leaves) for leaves in (False, True)]
    sys.exit("daemons " + " ".join(str(child.pid) for child in children))


def misbehave(request, answer):
    if habit == "crash" or (habit == "crash-on-black" and " b " in request["dfen"]):
        sys.exit("the last words")
    elif habit == "daemons":
        start_daemons()
    elif habit == "hostile" and "paths" in answer:
        answer["paths"].append(HOSTILE)
    elif habit == "hostile":
        sys.exit(HOSTILE)
    elif habit == "hang" or (habit == "slow-to-count" and "nodes" in answer):
        time.sleep(600)
    elif habit == "log":
        print("thinking...")
    elif habit == "chatty":
        print("thinking..." * 10_000, file=sys.stderr)
    elif habit == "wrong-id":
        answer["id"] = "another"
    elif habit == "string-ids":
        answer["id"] = str(answer["id"])
    elif habit == "drop-a-turn" and answer.get("paths"):
        answer["paths"].pop()
    elif habit == "drop-the-first-turn" and answer.get("paths"):
        answer["paths"].pop(0)
    elif habit == "no-long-castling" and "paths" in answer:
        answer["paths"] = [path for path in answer["paths"] if "e1c1" not in path]
    elif habit == "loses-at-clock-7" and "nodes" in answer and " 7 " in request["dfen"]:
        answer["nodes"] -= request["dfen"].endswith((" 9", "NNQ"))
    elif habit == "never-clears" and "paths" in answer:
        held_back.extend(answer["paths"] * 5000)
        answer["paths"] = held_back
    elif habit == "padded":
        answer["padding"] = "x" * 5_000_000
    elif habit == "cache-without-clock" and "turns" in answer:
        fields = request["dfen"].split(" ")
        key = (*fields[:4], *fields[5:], request.get("stop_after"))
        answer["turns"] = cache.setdefault(key, answer["turns"])
    elif habit.endswith("floats"):
        error = 0.003 if habit == "coarse-floats" else 0.001
        for values, keys in ((answer, {"value"} & set(answer)), (answer.get("scores", {}),) * 2):
            values.update({key: float(Fraction(values[key])) + error for key in keys})
    elif habit == "crash-on-recount" and request["budget"] > 1000:
        sys.exit("too much")
    elif habit == "signal-the-oracle":
        os.kill(os.getppid(), int(os.environ["SIGNAL"]))
    while habit == "endless-line":
        sys.stdout.write("x" * 100_000)


for line in sys.stdin:
    engine.stdin.write(line)
    engine.stdin.flush()
    answer = json.loads(engine.stdout.readline())
    if "protocol" in answer:
        answer.update(GREETINGS.get(habit, {}))
    elif habit == "no-flush":
        held_back.append(answer)
        continue
    else:
        misbehave(json.loads(line), answer)
    print(json.dumps(answer), flush=True)

for answer in held_back if habit == "no-flush" else []:
    print(json.dumps(answer))
if habit == "goodbye":
    print("goodbye")
if habit in ("killed-at-the-end", "fails-at-the-end"):
    print("double free", file=sys.stderr, flush=True)
    if habit == "killed-at-the-end":
        time.sleep(1.2)
        os.kill(os.getpid(), 9)
    sys.exit(3)
