"""Prints the steps a second of 256 games, by the clock. Drawing the actions is not timed."""

import json
import sys
import time

from stepcade import VectorEnv

game, task, config = sys.argv[1:]
with VectorEnv(game, task, 256, config=json.loads(config)) as envs:
    envs.reset(seed=1)
    for _ in ("warming up", "timed"):
        steps, seconds = 0, 0.0
        while seconds < 0.7:
            actions = envs.action_space.sample()
            start = time.perf_counter()
            envs.step(actions)
            seconds += time.perf_counter() - start
            steps += envs.num_envs
print(steps / seconds)
