"""The licences of the npm packages that are bundled."""

import json

from ..environment import NODE_MODULES, ROOT


def notices_of(*prefixes: str) -> bytes:
    """Of each dependency whose name starts so, and of all that they depend on."""
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    names = [name for name in packages[""]["dependencies"] if name.startswith(prefixes)]
    for name in names:  # The list grows as it is read.
        needed = packages[f"node_modules/{name}"].get("dependencies", {})
        names += [other for other in needed if other not in names]
    return "\n\n".join(
        f"{name}\n\n{(NODE_MODULES / name / 'LICENSE').read_text('utf-8')}"
        for name in sorted(names)
    ).encode()
