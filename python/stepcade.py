"""Stepcade's games as Gymnasium environments.

This one file needs NumPy and Gymnasium 1.1 or later, and Node with the npm package `stepcade`. It starts
`stepcade env`, and talks to it over a pipe. See "Learning to play" in the manual.

    with VectorEnv("tetromino", "placements", games=256, config={"preset": "research"}) as envs:
        observations, info = envs.reset(seed=1)
        observations, rewards, terminated, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
"""

from __future__ import annotations

import contextlib
import json
import shutil
import struct
import subprocess
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

__all__ = ["Env", "StepcadeError", "VectorEnv", "find_command"]

_Array = NDArray[Any]
_Info = dict[str, Any]

_PROTOCOL = 1
_HEADER = struct.Struct("<cI")
_SEEDS = 1 << 52
_PIPE_BYTES = 1 << 20


class StepcadeError(Exception):
    """The server refused a request, and no game has moved, or it has stopped."""


def find_command() -> list[str]:
    """The `stepcade` command of the package that holds this file, or else of the nearest npm project."""
    here = Path(__file__).resolve().parent
    folders = [Path.cwd(), *Path.cwd().parents, here, *here.parents]
    packages = [here.parent] if here.name == "python" else []
    packages += [folder / "node_modules" / name for folder in folders for name in ("stepcade", "@stepcade/cli")]
    node = shutil.which("node")
    if node is None:
        raise StepcadeError("Stepcade needs Node, and there is no `node` on the PATH")
    for package in packages:
        if (package / "dist" / "cli.js").is_file():
            return [node, str(package / "dist" / "cli.js")]
    raise StepcadeError("The npm package `stepcade` is not installed in this folder or any above it")


class _Choice(gym.spaces.Discrete[np.int64]):
    """Its samples keep to the game's latest mask, unless they are given another."""

    mask: _Array | None = None
    _drawn: np.int64 | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is not None or probability is not None:
            return super().sample(mask, probability)
        self._drawn = super().sample(self.mask)
        return self._drawn

    def kept_valid(self, action: Any) -> Any:
        """Gymnasium takes a sample to be valid even after a reset. One that is masked by then gives way to the first."""
        is_stale = action is not None and action is self._drawn and self.mask is not None and not self.mask[action]
        return np.argmax(cast(_Array, self.mask)) if is_stale else action


class _Choices(gym.spaces.MultiDiscrete):
    """The same for a batch."""

    masks: _Array | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> _Array:
        if self.masks is None or mask is not None or probability is not None:
            return super().sample(mask, probability)
        return np.asarray(np.where(self.masks, self.np_random.random(self.masks.shape), -1).argmax(axis=1))


class _Batch(NamedTuple):
    observations: _Array
    rewards: _Array
    terminated: _Array
    truncated: _Array
    masks: _Array
    replays: list[Any] | None


def _stop(process: subprocess.Popen[bytes], log: IO[bytes]) -> None:
    process.kill()
    process.wait()
    for stream in (process.stdin, process.stdout, log):
        with contextlib.suppress(OSError):
            cast(IO[bytes], stream).close()


class _Server:
    """A running `stepcade env`. It ends when its input does, so it cannot outlive Python."""

    def __init__(
        self,
        game: str,
        task: str,
        games: int,
        *,
        config: Mapping[str, Any] | None = None,
        max_steps: int | None = None,
        slots: int | None = None,
        record: bool = False,
        command: Sequence[str] | None = None,
    ) -> None:
        numbers = {"games": games, "max-steps": max_steps, "slots": slots}
        flags = [f"--{name}={value}" for name, value in numbers.items() if value is not None]
        flags += [f"--set={name}={json.dumps(value)}" for name, value in (config or {}).items()]
        flags += ["--record"] if record else []
        line = [*(command or find_command()), "env", f"--task={task}", *flags, "--", str(game)]
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - closed with the process
        self._process = subprocess.Popen(
            line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log, pipesize=_PIPE_BYTES
        )
        self.close = weakref.finalize(self, _stop, self._process, self._log)
        self._is_waiting = False

        hello = json.loads(self._receive())
        if hello["protocol"] != _PROTOCOL:
            self.close()
            raise StepcadeError("This file is from another version of Stepcade. Copy it again")
        self.games: int = hello["games"]
        self.action_count: int = hello["actionCount"]
        dtype = np.dtype(hello["type"])
        most = 255 if dtype == np.uint8 else float(np.finfo(np.float32).max)
        least = 0 if dtype == np.uint8 else -most
        self.observation_space = gym.spaces.Box(least, most, (hello["observationSize"],), dtype.type)
        self._parts = [
            (np.dtype(np.float32), (self.games,)),
            (dtype, (self.games, hello["observationSize"])),
            (np.dtype(np.int8), (self.games, hello["actionCount"])),
            (np.dtype(np.bool_), (self.games,)),
            (np.dtype(np.bool_), (self.games,)),
        ]

    def reset(self, seed: int | list[int]) -> _Batch:
        return self._ask(b"R", json.dumps(seed).encode())

    def step(self, actions: ArrayLike) -> _Batch:
        given = np.asarray(actions)
        if given.ndim != 1 or given.dtype.kind not in "iu":
            raise StepcadeError(f"Expected an integer for each game, got {given.dtype} of shape {given.shape}")
        indexes = given.astype("<i4")
        if (indexes != given).any():
            raise StepcadeError(f"The action {given[indexes != given][0]} is out of range")
        return self._ask(b"S", indexes.tobytes())

    def _ask(self, kind: bytes, body: bytes) -> _Batch:
        if not self.close.alive:
            raise StepcadeError("The environment is closed")
        if self._is_waiting:
            raise StepcadeError("The last call was interrupted, so its answer is lost. Make a new environment")
        self._is_waiting = True
        requests = cast(IO[bytes], self._process.stdin)
        with contextlib.suppress(OSError):  # reading will say why the server has gone
            requests.write(_HEADER.pack(kind, len(body)) + body)
            requests.flush()
        answer = self._receive()
        arrays: list[_Array] = []
        offset = 0
        for dtype, shape in self._parts:
            arrays.append(np.ndarray(shape, dtype, answer, offset))
            offset += arrays[-1].nbytes
        rewards, observations, masks, terminated, truncated = arrays
        replays = json.loads(answer[offset:]) if offset < len(answer) else None
        return _Batch(observations, rewards.astype(np.float64), terminated, truncated, masks, replays)

    def _receive(self) -> bytearray:
        kind, length = _HEADER.unpack(self._read(_HEADER.size))
        body = self._read(length)
        self._is_waiting = False
        if kind == b"E":
            raise StepcadeError(body.decode())
        return body

    def _read(self, length: int) -> bytearray:
        """Into new memory, since a learner may keep what it is given."""
        data = bytearray(length)
        if cast(Any, self._process.stdout).readinto(data) == length:
            return data
        status = self._process.wait()
        self._log.seek(0)
        said = self._log.read()[-2000:].decode(errors="replace").strip()
        self.close()
        raise StepcadeError(f"`stepcade env` has stopped with status {status}. {said}".strip())


class Env(gym.Env[_Array, Any]):
    """One game. `info["action_mask"]` has a 1 for each action that may be taken.

    `game` is a built-in game's name or the path of a module, and `task` one of its tasks. The options are `config`,
    `max_steps`, `slots` and `record`, as for `createEnv`, and the `command` to run. With `record`, the last `info` of
    an episode has its `replay`.
    """

    def __init__(self, game: str, task: str, **options: Any) -> None:
        self._server = _Server(game, task, 1, **options)
        self.action_space = self._choice = _Choice(self._server.action_count)
        self.observation_space = self._server.observation_space
        self._needs_reset = True

    def reset(self, *, seed: int | None = None, options: _Info | None = None) -> tuple[_Array, _Info]:
        super().reset(seed=seed)
        batch = self._server.reset(int(self.np_random.integers(_SEEDS)) if seed is None else seed)
        self._needs_reset = False
        return batch.observations[0], self._info_of(batch)

    def step(self, action: Any) -> tuple[_Array, float, bool, bool, _Info]:
        if self._needs_reset:
            raise gym.error.ResetNeeded("Call reset before step, and after an episode has ended")
        batch = self._server.step([self._choice.kept_valid(action)])
        terminated, truncated = bool(batch.terminated[0]), bool(batch.truncated[0])
        self._needs_reset = terminated or truncated
        return batch.observations[0], float(batch.rewards[0]), terminated, truncated, self._info_of(batch)

    def _info_of(self, batch: _Batch) -> _Info:
        self._choice.mask = batch.masks[0]
        info: _Info = {"action_mask": batch.masks[0]}
        if batch.replays and batch.replays[0]:
            info["replay"] = batch.replays[0]
        return info

    def close(self) -> None:
        self._server.close()


class VectorEnv(gym.vector.VectorEnv[_Array, _Array, _Array]):
    """A batch of games in one process, with the arguments of `Env`.

    A game that has ended starts again at the next step, which ignores its action.
    """

    def __init__(self, game: str, task: str, games: int, **options: Any) -> None:
        self._server = _Server(game, task, games, **options)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = games
        self.single_action_space = gym.spaces.Discrete(self._server.action_count)
        self.single_observation_space = self._server.observation_space
        self.action_space = self._choices = _Choices([self._server.action_count] * games)
        self.observation_space = batch_space(self.single_observation_space, games)
        self._needs_reset = True

    def reset(self, *, seed: int | list[int] | None = None, options: _Info | None = None) -> tuple[_Array, _Info]:
        if options:
            raise StepcadeError(f"reset takes no options, got {', '.join(options)}")
        super().reset(seed=seed[0] if isinstance(seed, list) and seed else cast("int | None", seed))
        batch = self._server.reset(int(self.np_random.integers(_SEEDS)) if seed is None else seed)
        self._needs_reset = False
        return batch.observations, self._info_of(batch)

    def step(self, actions: ArrayLike) -> tuple[_Array, _Array, _Array, _Array, _Info]:
        if self._needs_reset:
            raise gym.error.ResetNeeded("Call reset before step")
        batch = self._server.step(actions)
        return batch.observations, batch.rewards, batch.terminated, batch.truncated, self._info_of(batch)

    def _info_of(self, batch: _Batch) -> _Info:
        self._choices.masks = batch.masks
        info: _Info = {"action_mask": batch.masks, "_action_mask": np.ones(self.num_envs, np.bool_)}
        if batch.replays and any(batch.replays):
            info["replay"] = np.array(batch.replays, object)
            info["_replay"] = batch.terminated | batch.truncated
        return info

    def close_extras(self, **kwargs: Any) -> None:
        self._server.close()

    def __enter__(self) -> VectorEnv:  # noqa: PYI034 - Self is not in Python 3.10
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
