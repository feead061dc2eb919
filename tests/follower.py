"""Somebody who has a plan's words and marks, and nothing else, and takes them literally."""

import re


class Follower:
    def __init__(self, text, marks):
        self.text = text
        first = text.partition(". ")[0]
        self.opening = [int(number) - 1 for number in re.findall(r"\d+", first)]
        self.dotted = {(mark.column, mark.row) for mark in marks if mark.role == "claim"}
        self.letters = {(m.column, m.row): m.label for m in marks if m.role == "pair"}

    def choices(self, position, made, dropped):
        """Every column that the words allow, after `made` moves and the opponent's last cell."""
        cells = [(column, position.height(column)) for column in position.legal_moves()]
        wins = position.winning_columns(position.player)
        if made < len(self.opening):
            return wins or [self.opening[made]]  # A threat that was not blocked is taken.
        if "two threats" in self.text:
            return wins
        if "take a win, or block one" in self.text:
            return wins or position.winning_columns(1 - position.player) or self.wait(position)
        if "always play on top" in self.text:
            return [dropped[0]]
        due = []
        if "take each dotted cell as soon as you can" in self.text:
            due += [cell for cell in cells if cell in self.dotted]
        if "takes a lettered cell, take its twin" in self.text and dropped in self.letters:
            due += [cell for cell in cells if self.letters.get(cell) == self.letters[dropped]]
        if "never play right under one" in self.text:
            cells = [(column, row) for column, row in cells if (column, row + 1) not in self.dotted]
        return [column for column, _ in due or cells]

    def wait(self, position):
        order, otherwise = re.search(
            r"first of columns ([\d, ]+) that is not right under anyone's winning cell \((.*)\)",
            self.text,
        ).groups()
        assert otherwise == "if all are, the first where the other side would not win on top"
        columns = [int(number) - 1 for number in order.split(", ")]
        columns = [column for column in columns if column in position.legal_moves()]
        ours, theirs = position.threats(position.player), position.threats(1 - position.player)
        for avoided in (ours | theirs, theirs):
            if clear := [
                column for column in columns if not position.landing(column) << 1 & avoided
            ]:
                return clear[:1]
        return columns


def worst_result(plan):
    """Over every choice and every defence: 1 if it always wins, 0 if it may draw, else -1."""
    follower = Follower(plan.text, plan.marks)
    worst, seen, stack = 1, set(), [(plan.start, None)]
    while stack:
        position, dropped = stack.pop()
        columns = follower.choices(position, (position.ply - plan.start.ply) // 2, dropped)
        assert columns, f"the words allow no move:\n{position}"
        assert set(columns) <= set(plan.choices(position)), f"the coach would object:\n{position}"
        for after in map(position.play, columns):
            if after.is_draw:
                worst = 0
            for reply in after.legal_moves() if after not in seen else ():
                replied = after.play(reply)
                if replied.winner is not None:
                    return -1
                if replied.is_draw:
                    worst = 0
                else:
                    stack.append((replied, (reply, after.height(reply))))
            seen.add(after)
    return worst
