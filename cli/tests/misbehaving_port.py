"""Our own engine behind one bad habit: misbehaving_port.py ORACLE HABIT."""

import json
import subprocess
import sys
import time

oracle, habit = sys.argv[1:3]
engine = subprocess.Popen([oracle, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
HOSTILE = "\x1b[2J\x9b\x00<b>]]>&\n```\n# \uffff"
GREETINGS = {
    "hostile": {"name": HOSTILE},
    "paths-only": {"ops": ["turn_paths"]},
    "no-ops": {"ops": []},
    "protocol-2": {"protocol": 2},
}
held_back = []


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
    elif habit == "hang":
        time.sleep(600)
    elif habit == "log":
        print("thinking...")
    elif habit == "chatty":
        print("thinking..." * 10_000, file=sys.stderr)
    elif habit == "wrong-id":
        answer["id"] = "another"
    elif habit == "string-ids":
        answer["id"] = str(answer["id"])
    elif habit == "drop-a-turn" and "paths" in answer:
        answer["paths"].pop()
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

for answer in held_back:
    print(json.dumps(answer))
if habit == "goodbye":
    print("goodbye")
