"""Train a small network on solved positions, and grade it. Needs NumPy, and about a minute."""

import sys

import numpy as np

import connect4

COUNT = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
HIDDEN, BATCH, RATE, EPOCHS = 128, 64, 0.2, 20

data = connect4.dataset(COUNT)
results = np.where(data.legal, np.sign(data.scores), -2)  # Win, draw, loss, or a full column.
good = results == results.max(axis=1, keepdims=True)
# A mirror image is as good a lesson, and costs no solving.
inputs = np.concatenate([data.planes, data.planes[..., ::-1]]).reshape(-1, 84).astype(float)
targets = np.concatenate([good, good[:, ::-1]]).astype(float)

chance = np.random.default_rng(0)
first, second = chance.normal(0, 0.1, (84, HIDDEN)), chance.normal(0, 0.1, (HIDDEN, 7))
for _ in range(EPOCHS):
    for batch in np.array_split(chance.permutation(len(inputs)), len(inputs) // BATCH + 1):
        hidden = np.maximum(inputs[batch] @ first, 0)
        # For each column, the odds that it keeps the result; and how far off they are.
        error = (1 / (1 + np.exp(-hidden @ second)) - targets[batch]) / len(batch)
        first -= RATE * inputs[batch].T @ (error @ second.T * (hidden > 0))
        second -= RATE * hidden.T @ error


def policy(position: connect4.Position) -> object:
    """Seven numbers. The legal column with the greatest is played."""
    board = np.asarray(position)
    planes = np.array([board == 1 + position.player, board == 2 - position.player])
    return np.maximum(planes.reshape(84) @ first, 0) @ second


print(connect4.grade(policy).summary)
