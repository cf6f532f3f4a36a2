"""Learns a tetromino policy by the cross-entropy method: try many weights, keep the best, and try again round them."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from stepcade import VectorEnv, find_command

NAMES = "landingHeight erodedCells rowTransitions columnTransitions holes wells holeDepth rowsWithHoles"
ROUNDS, GAMES, ELITE = int(sys.argv[1]) if sys.argv[1:] else 25, 100, 10
dice = np.random.default_rng(1)
centre, variance = np.zeros(8), np.full(8, 100.0)

with VectorEnv("tetromino", "placements", GAMES, config={"preset": "research", "height": 8}) as envs:
    for lap in range(1, ROUNDS + 1):
        tries = dice.normal(centre, np.sqrt(variance), (GAMES, 8))
        weights = np.column_stack([tries, np.full(GAMES, -1e6)])  # the ninth number says that it tops out
        observations, info = envs.reset(seed=lap * GAMES)
        losses = np.zeros(GAMES)
        for _piece in range(100 * lap):
            worths = np.einsum("gsf,gf->gs", observations.reshape(GAMES, -1, 9), weights)
            observations, _, terminated, _, info = envs.step(np.where(info["action_mask"], worths, -np.inf).argmax(1))
            losses += terminated
        elite = tries[losses.argsort(kind="stable")[:ELITE]]
        centre, variance = elite.mean(0), elite.var(0) + 1
        print(f"Round {lap}: {100 * lap / losses.mean():.0f} pieces a game", flush=True)

learnt = json.dumps(dict(zip(NAMES.split(), centre.round(2).tolist(), strict=True)))
Path("learnt.mjs").write_text(
    f"import {{ weightedBot }} from 'stepcade/tetromino';\nexport default weightedBot({learnt});\n"
)
contest = "tournament tetromino --set preset=research --games 0-15 --max-actions 2000 --bots ./learnt.mjs,random"
subprocess.run([*find_command(), *contest.split()], check=True)
