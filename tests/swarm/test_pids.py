import subprocess
import sys

import pytest

# `_thread` starts a thread that `threading` does not count, as a C library's is not.
COUNT = """import _thread, time
from playhall.swarm.pids import has_one_thread
print(has_one_thread())
_thread.start_new_thread(time.sleep, (60,))
print(has_one_thread())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts a process's threads")
def test_a_thread_unknown_to_python_rules_out_the_bare_fork():
    assert subprocess.check_output([sys.executable, "-c", COUNT], text=True).split() == ["True", "False"]
