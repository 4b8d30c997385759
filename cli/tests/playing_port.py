"""`serve` behind one habit: playing_port.py ORACLE GAME LOG HABIT [KEYS OF HELLO].

It adds each request to the log.
"""

import json
import subprocess
import sys
import time

oracle, game, log, habit, *keys = sys.argv[1:]
serve = subprocess.Popen(
    [oracle, "serve", "--game", game], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
)

for number, line in enumerate(sys.stdin):
    with open(log, "a") as file:
        file.write(line)
    print(line, end="", file=serve.stdin, flush=True)
    answer = json.loads(serve.stdout.readline())
    if number == 0:
        answer.update(*map(json.loads, keys))
    elif habit == "mute" or (habit == "empty" and number == 3):
        answer = {"id": answer["id"]}
    elif habit == "broken":
        answer["error"] = "internal"
    elif habit == "wrong":
        answer["path"] = "e2e5"
    elif number == 3:
        if habit == "crash":
            sys.exit("the last words")
        if habit == "hang":
            time.sleep(600)
        if habit == "log":
            print("thinking...")
        if habit == "refuse":
            answer = {"id": answer["id"], "error": "game_over", "message": "a draw"}
    print(json.dumps(answer), flush=True)
