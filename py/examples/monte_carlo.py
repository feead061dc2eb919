"""Monte Carlo tree search: play random games, and more of them after moves that do well."""

import math
import random
from dataclasses import dataclass, field

from connect4 import Position

GAMES = 400  # For each move.
CURIOSITY = 1.0  # How much a move gains by having been tried little.


@dataclass
class Node:
    position: Position
    visits: int = 0
    points: float = 0  # For the side that has just moved.
    children: dict[int, "Node"] = field(default_factory=dict)

    def promise(self, games: int) -> float:
        """Its average so far, and the benefit of the doubt. This is UCB1."""
        if not self.visits:
            return math.inf
        return self.points / self.visits + CURIOSITY * math.sqrt(math.log(games) / self.visits)


def explore(node: Node) -> int | None:
    """Follow the most promising moves to a new node, then play at random. Returns the winner."""
    position = node.position
    if node.visits and not position.is_over:
        node.children = node.children or {c: Node(position.play(c)) for c in position.legal_moves()}
        winner = explore(max(node.children.values(), key=lambda child: child.promise(node.visits)))
    else:
        while columns := position.legal_moves():
            position = position.play(random.choice(columns))
        winner = position.winner
    node.visits += 1
    node.points += 0.5 if winner is None else winner != node.position.player
    return winner


def bot(position: Position) -> int:
    root = Node(position)
    for _ in range(GAMES):
        explore(root)
    return max(root.children, key=lambda column: root.children[column].visits)
