"""Times random play from Python. `make bench` installs the package and runs this."""

import statistics
import time

import gymnasium
import numpy as np
from harness import Table, peers, run_peer

import hardplay.gym

SECONDS = 0.5
ROUNDS = 5
BATCHES = [(16, 1), (1024, 1), (4096, 1), (4096, 2)]  # The games at once, and the threads.


def steps_per_second(env: hardplay.gym.GymnasiumEnv) -> float:
    """Returns the actions played in a second, without the steps that only start a game anew."""
    generator = np.random.default_rng(0)
    steps, ended, started = 0, env.num_envs, time.monotonic()
    while time.monotonic() - started < SECONDS:
        _, _, terminated, truncated, _ = env.step(env.random_actions(generator))
        steps += env.num_envs - ended
        ended = int(np.count_nonzero(terminated | truncated))
    return steps / (time.monotonic() - started)


def start(title: str, games: int, threads: int,
          puzzles: list[hardplay.Puzzle] | None = None) -> hardplay.gym.GymnasiumEnv:
    env = gymnasium.make_vec(f"hardplay/{title}-v0", games, threads=threads, puzzles=puzzles)
    assert isinstance(env, hardplay.gym.GymnasiumEnv)
    env.reset(seed=0)
    return env


def measure(title: str, puzzles: list[hardplay.Puzzle] | None = None) -> list[float]:
    """Returns the median speed of each batch. They take turns, so that noise hits all alike."""
    envs = [start(title, games, threads, puzzles) for games, threads in BATCHES]
    rounds = [[steps_per_second(env) for env in envs] for _ in range(ROUNDS)]
    return [statistics.median(speeds) for speeds in zip(*rounds, strict=True)]


def compare(name: str, command: str) -> None:
    """Times a peer's match-three and ours in turns, and prints the median ratio."""
    env = start("Match3", 1024, 1)
    rounds = [(float(run_peer(command)[0].split()[-1]), steps_per_second(env))
              for _ in range(ROUNDS)]
    speed = statistics.median(theirs for theirs, _ in rounds)
    ratio = statistics.median(ours / theirs for theirs, ours in rounds)
    print(f"\n{name}: {speed:,.0f} steps/s; ours is {ratio:.0f} times that with 1,024 games.")


def run() -> None:
    table = Table("Random legal actions a second from Python, with full observations and masks",
                  ["game", "16 games", "1,024", "4,096", "4,096 on two threads", "two over one"])
    speeds = {title: measure(title) for title in hardplay.gym.GAMES}
    # In these two games, generating a board takes far longer than playing it.
    for title in ("Hidato", "Tetris"):
        puzzles = hardplay.generate_all(hardplay.gym.GAMES[title], 1000)
        speeds[f"{title}, from a list of 1,000"] = measure(title, puzzles)
    for title, row in speeds.items():
        table.add(title, *(f"{speed:,.0f}" for speed in row), f"{row[3] / row[2]:.2f}")
    for name, command in peers("learning").items():
        compare(name, command)


if __name__ == "__main__":
    run()
