"""An engine of any protocol for one known position. It writes down what it hears, and can be told to fail once."""

import subprocess
import sys
import time
from pathlib import Path

SCRIPTS = {
    "hub1": {"hub": "name Mock 1\nwait", "init": "ready", "go": "info 9 8.5 -3 1200 0.25 0.1 x\nmove {} 1-7"},
    "hub2": {
        "hub": 'id name=Mock\nparam name=variant value=normal type=enum values="normal english"\nwait',
        "init": "init eval\nready",
        "go": 'info nodes=1200 time=0.25 pv="a b"\ninfo depth=3\ndone move={} ponder=1-7',
    },
    "uci": {
        "uci": "id name Mock\nuciok",
        "isready": "readyok",
        "go": "info nodes 1200 time 250\ninfo string nodes 1\nbestmove {} ponder a",
    },
}


def fail(how):
    child = subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    Path("child").write_text(str(child.pid))
    print("error message=\x1b[2J")
    while how == "flood":
        print("info depth=1\n" * 1000)
    if how == "ramble":
        print("x" * 100_000)
    if how == "die":
        sys.exit(3)
    time.sleep(60)


def main(protocol, move, failure=None):
    for line in sys.stdin:
        with Path("heard").open("a") as heard:
            heard.write(line)
        word = line.split()[0]
        if word == "quit":
            return
        if word == "go" and failure and not Path("child").exists():
            fail(failure)
        print(SCRIPTS[protocol].get(word, "").format(move))


if __name__ == "__main__":
    main(*sys.argv[1:])
