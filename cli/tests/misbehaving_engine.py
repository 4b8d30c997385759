"""Our own MGTP engine behind one bad habit: misbehaving_engine.py ORACLE HABIT [FILE].

Each start adds a line to the file.
"""

import subprocess
import sys
import time

oracle, habit, *files = sys.argv[1:]
for name in files:
    with open(name, "a") as file:
        print("started", file=file)
resets = 0
engine = subprocess.Popen(
    [oracle, "mgtp", "static:depth=1"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
)
ACTIONS = {"illegal": "=12 a1 b2\n", "nonsense": "=12 \x1b[2J pass\n"}

for line in sys.stdin:
    resets += line.startswith("7 ")
    if habit == "once" and resets > 1:
        break
    engine.stdin.write(line)
    engine.stdin.flush()
    reply = engine.stdout.readline()
    if habit == "log":
        sys.stdout.buffer.write(b"=====\n=120 a1 a1\n\xff thinking\n")
        sys.stdout.buffer.flush()
        reply = reply.replace("\n", "\r\n")
    elif habit == "refuse" and line.startswith("11 "):
        reply = "?11 no\n"
    elif line.startswith("12 "):
        reply = ACTIONS.get(habit, reply)
        if habit == "crash":
            sys.exit("the last words")
        if habit == "hang":
            time.sleep(600)
        while habit == "flood":
            print("thinking...")
    print(reply, end="", flush=True)
