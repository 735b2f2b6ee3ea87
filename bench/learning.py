"""Times random play from Python. `make bench-python` installs the package and runs this."""

import time

import numpy as np
from harness import Table, peers, run_peer

import hardplay

SECONDS = 3


def steps_per_second(game: str, games: int) -> float:
    """Returns the moves played in a second. A step that only starts a game anew is not counted."""
    env = hardplay.VectorEnv(game, games)
    generator = np.random.default_rng(0)
    env.reset(seed=0)
    steps, ended, started = 0, 0, time.monotonic()
    while time.monotonic() - started < SECONDS:
        _, _, terminated, truncated, _ = env.step(env.random_actions(generator))
        steps += games - ended
        ended = int(np.count_nonzero(terminated | truncated))
    return steps / (time.monotonic() - started)


def run() -> None:
    table = Table("Random legal play from Python, on one thread", ["game", "games", "steps/s"])
    speeds = {(game, games): steps_per_second(game, games)
              for game in ("match3", "samegame") for games in (16, 1024)}
    for (game, games), speed in speeds.items():
        table.add(game, games, f"{speed:,.0f}")
    for name, command in peers("learning").items():
        speed = float(run_peer(command)[0].split()[-1])
        ratio = speeds["match3", 1024] / speed
        print(f"\n{name}: {speed:,.0f} steps/s; ours is {ratio:.0f} times that.")


if __name__ == "__main__":
    run()
