"""The idea behind a win, which names a puzzle's theme and the lesson that a mistake leads to."""

from .plans import Plan

THEMES = ("double-threat", "seven", "chain", "quiet", "zugzwang")


def themes_of(plan: Plan, *, is_at_once: bool) -> list[str]:
    """`is_at_once` says that no quiet moves come before the plan."""
    themes = [] if is_at_once else ["quiet"]
    if plan.kind != "chain":
        return ["zugzwang", *themes]
    if len(plan.opening) > 1:
        themes.append("chain")
    return [*themes, "seven" if plan.threats & plan.threats >> 1 else "double-threat"]
