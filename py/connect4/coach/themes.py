"""The idea behind a puzzle's win. Most long wins end in some double threat, so that is a theme
only where the very first move makes it.
"""

from .plans import Plan

THEMES = ("double-threat", "seven", "chain", "zugzwang")


def themes_of(plan: Plan, *, is_at_once: bool) -> list[str]:
    """`is_at_once` says that no quiet moves come before the plan."""
    if plan.kind != "chain":
        return ["zugzwang"]
    if len(plan.opening) > 1:
        return ["chain"]
    if not is_at_once:
        return []
    return ["seven" if plan.threats & plan.threats >> 1 else "double-threat"]
