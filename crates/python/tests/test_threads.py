"""Searches let other threads run, and batches stop on Ctrl-C. Nothing here is timed."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import mazekit

MAZE = mazekit.generate(size=601, braid=0.5, seed=1)
# With bytes in rows NumPy does no work for us, so only we can have let go of the lock.
WALLS, WORLD = MAZE.walls.view(np.uint8), mazekit.Map(MAZE, moves="knight")
STACK = np.stack([WALLS] * 4)


@pytest.mark.parametrize(
    "call",
    [
        "mazekit.solve(WALLS)",
        "mazekit.solve(WALLS, moves='octile')",
        "mazekit.solve_many(STACK)",
        "mazekit.distances(WALLS)",
        "mazekit.check(WALLS, 'R')",
        "mazekit.generate(size=601, seed=1)",
        "WORLD.solve()",
        "WORLD.solve_many()",
        "MAZE.draw()",
    ],
)
def test_another_thread_runs_during(call):
    code, may_run, has_run = compile(call, "", "eval"), threading.Event(), []
    eval(code)
    other = threading.Thread(target=lambda: has_run.append(may_run.wait()))
    usual = sys.getswitchinterval()
    # The interpreter now never takes the lock from this thread.
    sys.setswitchinterval(1000)
    try:
        other.start()
        may_run.set()
        assert any(eval(code) is other or has_run for _ in range(500))
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_threads_can_share_a_map_while_it_is_edited():
    world = mazekit.Map(np.zeros((80, 80)))

    def work(nth):
        world.set_walls((40, 1 + nth % 70), nth % 3 == 0)
        return world.solve().steps, int(world.distances().distance[-1, -1])

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(work, range(400))) == {(158, 158)}


@pytest.mark.skipif(sys.platform == "win32", reason="it sets a timer")
@pytest.mark.parametrize(
    "call",
    [
        "mazekit.solve_many([maze] * 10**6, turn_cost=1, threads=2)",
        "mazekit.Map(maze, turn_cost=1).solve_many(np.zeros((10**6, 2), int))",
        "mazekit.generate_many(10**5, cells=(3, 3000), algorithm='aldous-broder', seed=1)",
    ],
)
def test_ctrl_c_stops_a_batch_that_would_take_hours(call, in_new_process):
    script = f"""
        import signal
        maze = mazekit.generate(size=601, seed=1)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            {call}
        except KeyboardInterrupt:
            print("stopped")
    """
    assert in_new_process(script) == "stopped\n"
