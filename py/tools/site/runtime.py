"""Pyodide's runtime, less the exports that only loadable C extensions would use.

It exports over 8,000 symbols, and at every start its script wraps and registers each one.
This site loads no extensions, so it keeps the few hundred that the scripts mention.
No code is changed.
"""

import re

from connect4.compiler.wasm import unsigned

from .library import PYODIDE

_EXPORT_SECTION = 7
_BINDING = re.compile(r'(\w+)=(?:Module\["\1"\]=)?wasmExports\["(\w+)"\](?:\.value)?(?:>>>0)?;')


def trimmed_runtime() -> tuple[bytes, bytes]:
    """The script, and the WebAssembly module."""
    script = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    module = (PYODIDE / "pyodide.asm.wasm").read_bytes()

    # Each export is declared in one long `var`, then bound in one long function.
    start = script.index("function assignWasmExports(")
    end = script.index("}", start)
    declared = script.rindex("var ", 0, start)
    before, after = script[:declared], script[end:]
    mentioned = set(
        re.findall(r"\w+", before + after + (PYODIDE / "pyodide.mjs").read_text("utf-8"))
    )
    unused = {
        variable: export
        for variable, export in _BINDING.findall(script, start, end)
        if variable not in mentioned and export not in mentioned
    }
    variables = script[declared:start].removeprefix("var ").removesuffix(";").split(",")
    declaration = f"var {','.join(name for name in variables if name not in unused)};"
    bindings = _BINDING.sub(lambda found: "" if found[1] in unused else found[0], script[start:end])
    return (before + declaration + bindings + after).encode(), _without_exports(
        module, set(unused.values())
    )


def _without_exports(module: bytes, unused: set[str]) -> bytes:
    """A module is 8 bytes, then sections: a kind, a length, and that many bytes."""
    section = 8
    while True:
        length, start = _read_number(module, section + 1)
        if module[section] == _EXPORT_SECTION:
            break
        section = start + length

    count, at = _read_number(module, start)
    kept = []
    for _ in range(count):  # Each is a name, a kind and an index.
        size, name = _read_number(module, at)
        _, end = _read_number(module, name + size + 1)
        if module[name : name + size].decode() not in unused:
            kept.append(module[at:end])
        at = end
    body = bytes(unsigned(len(kept))) + b"".join(kept)
    return module[: section + 1] + bytes(unsigned(len(body))) + body + module[start + length :]


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends."""
    value = shift = 0
    while data[at] & 0x80:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
    return value | data[at] << shift, at + 1
