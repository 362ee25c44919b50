"""Things that are thrown."""

import subprocess
import sys

BESIDE_A_COLLECTOR = """
import gc, os, sys, threading
from kitty.physics.throws import ways

def collect():
    while True:
        gc.collect()

gc.freeze()
sys.setswitchinterval(1e-5)
threading.Thread(target=collect, daemon=True).start()
for _ in range(3000):
    ways([(30 * n, 0) for n in range(6)], [(1, 1)] * 6, 10, (0, 0, 300, 300), 10)
os._exit(0)
"""


def test_a_throw_survives_garbage_being_collected_on_another_thread():
    """As it can be on the one that saves. Chipmunk would abort the whole program."""
    assert subprocess.run([sys.executable, "-c", BESIDE_A_COLLECTOR], check=False).returncode == 0
