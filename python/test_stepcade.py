import gc
import json
import os
import signal
import subprocess
import sys
import time
import unittest
import warnings
from pathlib import Path

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import check_env
from stepcade import Env, StepcadeError, VectorEnv, find_command

RESEARCH = {"preset": "research"}
TASKS = [
    ("tetromino", "keys", {"preset": "guideline"}),
    ("tetromino", "placements", RESEARCH),
    ("tetromino", "placements", {"preset": "guideline"}),
    ("columns", "placements", {}),
    ("maze", "tiles", {}),
]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True, check=False).stdout
    return state.strip()[:1] not in ("", "Z")


class Conformance(unittest.TestCase):
    def test_each_task_passes_the_checker_without_a_warning(self):
        for game, task, config in TASKS:
            with self.subTest(game=game, task=task), Env(game, task, config=config) as env, warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(env, skip_render_check=True)

    def test_a_batch_is_the_same_as_gymnasiums_own_batch_of_single_games(self):
        for game, task, config in TASKS:
            options = {"config": config, "max_steps": 30}
            theirs = gym.vector.SyncVectorEnv([lambda g=game, t=task, o=options: Env(g, t, **o)] * 2)
            self.addCleanup(theirs.close)
            with self.subTest(game=game, task=task), VectorEnv(game, task, 2, **options) as ours:
                self.assertEqual(ours.metadata["autoreset_mode"], theirs.metadata["autoreset_mode"])
                self.assertEqual(ours.observation_space, theirs.observation_space)
                np.testing.assert_equal(ours.reset(seed=5), theirs.reset(seed=5))
                ours.action_space.seed(1)
                ended = np.zeros(2, bool)
                while not ended.any():
                    actions = ours.action_space.sample()
                    result = ours.step(actions)
                    np.testing.assert_equal(result, theirs.step(actions))
                    ended = result[2] | result[3]

                observations, rewards, terminated, truncated, _ = ours.step(ours.action_space.sample())
                self.assertIn(observations, ours.observation_space)
                self.assertFalse(rewards[ended].any() or terminated[ended].any() or truncated[ended].any())

    def test_a_sample_is_valid_even_after_a_reset(self):
        with Env("tetromino", "placements", config=RESEARCH) as env:
            env.action_space.seed(1)
            for seed in range(40):
                action = env.action_space.sample()
                env.reset(seed=seed)
                self.assertIn(env.step(action)[0], env.observation_space)
            self.assertRaisesRegex(StepcadeError, "39 is masked", env.step, np.int64(39))

    def test_a_seed_fixes_the_later_resets_too(self):
        with Env("columns", "placements") as env:
            runs = [[env.reset(seed=3)[0], env.reset()[0], env.reset()[0]] for _ in range(2)]
        np.testing.assert_equal(*runs)
        self.assertEqual(len({observation.tobytes() for observation in runs[0]}), 3)

    def test_a_wrapper_counts_episodes_and_their_replays_verify(self):
        with VectorEnv("columns", "placements", 2, max_steps=5, record=True) as envs:
            counted = gym.wrappers.vector.RecordEpisodeStatistics(envs)
            counted.reset(seed=1)
            for _ in range(5):
                *_, truncated, info = counted.step(envs.action_space.sample())
        self.assertEqual([truncated.tolist(), info["episode"]["l"].tolist()], [[True, True], [5, 5]])
        self.assertEqual(info["replay"][1]["result"]["score"], info["episode"]["r"][1])
        Path("episode.json").write_text(json.dumps(info["replay"][1]))
        self.addCleanup(os.remove, "episode.json")
        subprocess.run([*find_command(), "verify", "episode.json"], check=True, capture_output=True)


class BadInput(unittest.TestCase):
    def test_bad_actions_are_named_and_move_no_game(self):
        faults = {
            "39 is masked": [0, 39],
            "from 0 to 39, got 40": [0, 40],
            "4294967296 is out of range": [0, 1 << 32],
            "expected 2, one for each game, got 1": [0],
            "Expected an integer": [0, 0.5],
        }
        with VectorEnv("tetromino", "placements", 2, config=RESEARCH) as envs:
            envs.reset(seed=1)
            expected = envs.step([1, 1])
            envs.reset(seed=1)
            for message, actions in faults.items():
                with self.assertRaisesRegex(StepcadeError, message):
                    envs.step(actions)
            np.testing.assert_equal(envs.step([1, 1]), expected)

    def test_bad_options_are_named(self):
        faults = {
            'keys, placements, got "fly"': lambda: Env("tetromino", "fly"),
            'no game "chess"': lambda: Env("chess", "keys"),
            "levl: unknown name": lambda: Env("tetromino", "keys", config={"levl": 1}),
            "there are 3 slots": lambda: Env("tetromino", "placements", slots=3),
        }
        for message, make in faults.items():
            with self.assertRaisesRegex(StepcadeError, message):
                make()

    def test_a_step_needs_a_reset(self):
        with Env("columns", "placements", max_steps=1) as env:
            self.assertRaises(gym.error.ResetNeeded, env.step, 0)
            env.reset()
            env.step(0)
            self.assertRaises(gym.error.ResetNeeded, env.step, 0)

    def test_a_server_that_died_is_reported(self):
        with Env("maze", "tiles") as env:
            env.reset()
            env._server._process.kill()
            with self.assertRaisesRegex(StepcadeError, "has stopped with status -9"):
                env.step(1)


class Processes(unittest.TestCase):
    def test_the_server_ends_with_its_environment(self):
        env = Env("maze", "tiles")
        pid = env._server._process.pid
        del env
        gc.collect()
        self.assertFalse(is_running(pid))

    def test_the_server_ends_when_python_is_killed(self):
        code = "import stepcade; e = stepcade.Env('maze', 'tiles'); print(e._server._process.pid, flush=True); input()"
        with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
            pid = int(python.stdout.readline())
            self.assertTrue(is_running(pid))
            python.send_signal(signal.SIGKILL)
        deadline = time.monotonic() + 10
        while is_running(pid):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)
