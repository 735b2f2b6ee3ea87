#!/usr/bin/env python3
"""Trains a small agent to play match-three, and plots it against hardplay's three bots.

    python train_agent.py [--seconds 180] [-o agent.png]

It needs Gymnasium, PyTorch and Matplotlib, and no GPU. The method is proximal policy optimisation
(PPO), with the illegal swaps masked out.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
import torch
from torch import Tensor, nn

import hardplay
import hardplay.gym

ENV_ID = "hardplay/Match3-v0"
GAMES, MOVES = 256, 20  # Each round of training plays this many games to their end.
TEST_BOARDS = 200
# A swap says little about the board after the next few refills, so later points count little.
DISCOUNT, TRACE_DECAY = 0.7, 0.5
LEARNING_RATE, CLIP, ENTROPY_WEIGHT, BATCH_SIZE = 3e-3, 0.2, 0.003, 256
OFFSETS = [(down, right) for down in range(4) for right in range(-3, 4)
           if (down, right) > (0, 0) and down + abs(right) <= 3]


def find_alike(boards: Tensor) -> Tensor:
    """Says of each gem which gems nearby have its colour. The colours themselves do not matter."""
    height, width = boards.shape[1:]
    padded = nn.functional.pad(boards, (3, 3, 0, 3))
    planes = [boards == padded[:, down:down + height, 3 + right:3 + right + width]
              for down, right in OFFSETS]
    rows = torch.linspace(0, 1, height)[:, None].expand(boards.shape)
    return torch.stack([*planes, rows], dim=1).float()


class Agent(nn.Module):
    """Gives each swap a chance, and estimates the points that are to come."""

    def __init__(self, channels: int = 32) -> None:
        super().__init__()
        self.body = nn.Sequential(nn.Conv2d(len(OFFSETS) + 1, channels, 3, padding=1), nn.ReLU(),
                                  nn.Conv2d(channels, channels, 3, padding=1), nn.ReLU())
        self.swaps = nn.Conv2d(channels, 2, 3, padding=1)
        self.value = nn.Linear(channels + 1, 1)

    def forward(self, boards: Tensor, moves_left: Tensor, masks: Tensor) -> tuple[Any, Tensor]:
        cells = self.body(find_alike(boards))
        swaps = self.swaps(cells)
        # The swaps to the right come first among the actions, and then those downwards.
        logits = torch.cat([swaps[:, 0, :, :-1].flatten(1), swaps[:, 1, :-1].flatten(1)], dim=1)
        policy = torch.distributions.Categorical(logits=logits.masked_fill(~masks, -1e9))
        summary = torch.cat([cells.mean(dim=(2, 3)), 1 - DISCOUNT**moves_left], dim=1)
        return policy, self.value(summary)[:, 0]


@dataclass
class Turn:
    """One move in every game."""

    inputs: tuple[Tensor, ...]
    actions: Tensor
    log_chances: Tensor
    values: Tensor
    points: Tensor
    is_playing: Tensor


def play(agent: Agent, env: Any, *, explores: bool, **start: Any) -> Iterator[Turn]:
    """Plays each game to its end. A board with no swap left ends early, and is then ignored."""
    observation, info = env.reset(**start)
    is_playing = torch.ones(env.num_envs, dtype=torch.bool)
    while is_playing.any():
        inputs = tuple(map(torch.from_numpy, (observation["board"], observation["moves_left"],
                                              info["action_mask"])))
        with torch.no_grad():
            policy, values = agent(*inputs)
        actions = policy.sample() if explores else policy.mode
        observation, points, terminated, _, info = env.step(actions.numpy())
        yield Turn(inputs, actions, policy.log_prob(actions), values * is_playing,
                   torch.from_numpy(points).float() * is_playing, is_playing)
        is_playing = is_playing & ~torch.from_numpy(terminated)


def estimate_advantages(turns: list[Turn]) -> Tensor:
    """Returns how much better than expected each move has turned out, in tens of points."""
    advantages, later_value = [torch.zeros(GAMES)], torch.zeros(GAMES)
    for turn in reversed(turns):
        surprise = turn.points / 10 + DISCOUNT * later_value - turn.values
        advantages.append(surprise + DISCOUNT * TRACE_DECAY * advantages[-1])
        later_value = turn.values
    return torch.cat(advantages[:0:-1])


def learn(agent: Agent, optimiser: torch.optim.Optimizer, turns: list[Turn]) -> None:
    inputs = [torch.cat(part) for part in zip(*(turn.inputs for turn in turns), strict=True)]
    actions, log_chances, values, is_playing = (
        torch.cat([getattr(turn, name) for turn in turns])
        for name in ("actions", "log_chances", "values", "is_playing"))
    advantages = estimate_advantages(turns)
    played = is_playing.nonzero()[:, 0]
    for batch in played[torch.randperm(len(played))].split(BATCH_SIZE):
        policy, estimates = agent(*(part[batch] for part in inputs))
        ratios = (policy.log_prob(actions[batch]) - log_chances[batch]).exp()
        gains = (advantages[batch] - advantages.mean()) / advantages.std()
        loss = (-torch.min(ratios * gains, ratios.clamp(1 - CLIP, 1 + CLIP) * gains)
                + 0.5 * (estimates - values[batch] - advantages[batch])**2
                - ENTROPY_WEIGHT * policy.entropy())
        optimiser.zero_grad()
        loss.mean().backward()
        optimiser.step()


def train(seconds: float, boards: list[hardplay.Puzzle]) -> list[tuple[int, float]]:
    """Returns the moves that were trained on so far, and the mean score on the boards then."""
    env = gymnasium.make_vec(ENV_ID, GAMES, moves=MOVES, threads=1)
    test_env = gymnasium.make_vec(ENV_ID, 5 * len(boards), puzzles=boards, fresh_refills=True)
    agent = Agent()
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE)
    curve: list[tuple[int, float]] = []
    started, rounds, moves = time.monotonic(), 0, 0
    for checkpoint in np.linspace(0, 1, 16)**1.5 * seconds:
        while (spent := time.monotonic() - started) < checkpoint:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - spent / seconds)
            rounds += 1
            turns = list(play(agent, env, explores=True, seed=rounds))
            moves += sum(int(turn.is_playing.sum()) for turn in turns)
            learn(agent, optimiser, turns)
        points = sum(float(turn.points.mean())
                     for turn in play(agent, test_env, explores=False, seed=0))
        print(f"after {moves:,} moves: {points:.1f} points a game", flush=True)
        curve.append((moves, points))
    return curve


def rate_bots(boards: list[hardplay.Puzzle]) -> dict[str, float]:
    """Returns each bot's mean score. Like the agent, they cannot see what will fall."""
    scores = {}
    bots: list[dict[str, Any]] = [{"bot": "random", "games": 20}, {"bot": "greedy", "games": 20},
                                  {"bot": "search", "games": 2, "seconds": 0.002}]
    for options in bots:
        bot = options["bot"]
        ratings = [board.rate(**options, seed=seed) for seed, board in enumerate(boards)]
        scores[bot] = float(np.mean([rating.mean for rating in ratings
                                     if isinstance(rating, hardplay.Rating)]))
        print(f"the {bot} bot: {scores[bot]:.1f} points a game", flush=True)
    return scores


def plot(curve: list[tuple[int, float]], bots: dict[str, float], path: str) -> None:
    moves, points = np.array(curve).T
    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    axes.plot(moves / 1e6, points, marker="o", markersize=3)
    for name, score in [*((f"{bot} bot", score) for bot, score in bots.items()),
                        ("agent", points[-1])]:
        colour = "C0" if name == "agent" else "0.4"
        if name != "agent":
            axes.axhline(score, color=colour, linestyle="--", linewidth=1)
        axes.annotate(f"{name}, {score:.0f}", (1.01, score), xycoords=axes.get_yaxis_transform(),
                      color=colour, va="center")
    axes.set(title=f"Match-three, 8 x 8 with {MOVES} moves", ylim=0,
             xlabel="millions of moves of training", ylabel="mean score on unseen boards")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=180, help="the time to train for")
    parser.add_argument("-o", "--output", default="agent.png", help="the file for the plot")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    # Training uses the seeds from 1 on, so it never meets these boards.
    boards = hardplay.generate_all("match3", TEST_BOARDS, moves=MOVES, seed=0)
    plot(train(arguments.seconds, boards), rate_bots(boards), arguments.output)
    print(f"The plot is in {arguments.output}.")


if __name__ == "__main__":
    main()
