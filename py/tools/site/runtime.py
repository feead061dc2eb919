"""Pyodide's runtime, less what only loadable C extensions would use.

For their sake it exports over 8,000 symbols and offers them all of Emscripten's library,
WebGL included. Every start parses, wraps and registers the lot. This site loads no
extensions, so it keeps what the module imports and what the scripts mention.
"""

import json
import re
from pathlib import Path

from connect4.compiler.wasm import unsigned

from ..environment import ToolError, run_node_tool
from .library import PYODIDE

_IMPORT_SECTION, _EXPORT_SECTION = 2, 7

_OPENING = "async function _createPyodideModule(moduleArg={}){"
_CLOSING = "return moduleRtn}export default _createPyodideModule;"

_NOTICE = "/*! Pyodide, trimmed. Mozilla Public License 2.0: see ../licences.html */"

_EXPORT_BINDING = re.compile(r'(\w+)=(?:Module\["\1"\]=)?wasmExports\["(\w+)"\][^;}]*;')

_EDITS = {
    # Nothing will ask for the address of an export, or call WebGL.
    "updateGOT(origExports);": "",
    "updateTableMap(0,wasmTable.length)": "",
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
    # A direct eval could reach any variable, so none could be dropped.
    "eval(": "(0,eval)(",
    # Without its wasm-gc trampoline, Python uses one in JavaScript. See js/runtime/insides.js.
    "function getWasmTrampolineModule(){": (
        'function getWasmTrampolineModule(){if(Module["avoidsWasmGc"])throw Error("kept off");'
    ),
}


def trimmed_runtime() -> tuple[bytes, bytes]:
    """The script, and the WebAssembly module."""
    script = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    loader = (PYODIDE / "pyodide.mjs").read_text("utf-8")
    module = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    for old, new in _EDITS.items():
        if old not in script:
            raise ToolError(f"Pyodide's script no longer has {old!r}: see {__file__}")
        script = script.replace(old, new)
    script = _unlist_library(script, loader, module)
    script = _unbind_exports(script, loader)
    return _shake(script).encode(), _with_exports(module, set(re.findall(r"\w+", script + loader)))


def _unlist_library(script: str, loader: str, module: bytes) -> str:
    """Drop the mentions that would keep an unused function of the library alive."""
    _, start, end = _section(module, _IMPORT_SECTION)
    imports = module[start:end]

    def is_imported(name: str) -> bool:
        as_written = unsigned(len(name)) + name.encode()
        return as_written in imports and not name.startswith("emscripten_gl")

    head, rest = script.split("var wasmImports={")
    entries, tail = rest.split("}", 1)
    kept = [entry for entry in entries.split(",") if is_imported(entry.split(":")[0])]
    script = f"{head}var wasmImports={{{','.join(kept)}}}{tail}"

    functions = {entry.split(":")[-1] for entry in kept}
    script = re.sub(r'\b(\w+)\.sig="\w+";', lambda m: m[0] if m[1] in functions else ";", script)
    properties = set(re.findall(r"\.(\w+)", script + loader))
    properties |= set(re.findall(r'Module\["(\w+)"\](?!=[^=])', script))
    return re.sub(r'Module\["(\w+)"\]=\1;', lambda m: m[0] if m[1] in properties else ";", script)


def _unbind_exports(script: str, loader: str) -> str:
    """Each export is declared in one long `var`, then bound in one long function."""
    start = script.index("function assignWasmExports(")
    end = script.index("}", start)
    declared = script.rindex("var ", 0, start)
    mentioned = set(re.findall(r"\w+", script[:declared] + script[end:] + loader))
    unused = {
        export
        for variable, export in _EXPORT_BINDING.findall(script, start, end)
        if variable not in mentioned and export not in mentioned
    }
    bindings = _EXPORT_BINDING.sub(lambda m: "" if m[2] in unused else m[0], script[start:end])
    return script[:start] + bindings + script[end:]


def _shake(script: str) -> str:
    """esbuild drops unused code only at the top level, so the one big function is unwrapped."""
    body = script.strip().removeprefix(_OPENING).removesuffix(_CLOSING)
    options = ["--format=esm", "--minify", "--tree-shaking=true", "--log-level=error"]
    browsers = json.loads(Path(__file__).with_name("browsers.json").read_bytes())
    options.append("--target=" + ",".join(name + version for name, version in browsers.items()))
    body = run_node_tool("esbuild", *options, stdin=f"{body};RESULT=moduleRtn")
    return f"{_NOTICE}\nexport default async function(moduleArg){{let RESULT;{body};return RESULT}}"


def _with_exports(module: bytes, mentioned: set[str]) -> bytes:
    header, start, end = _section(module, _EXPORT_SECTION)
    count, at = _read_number(module, start)
    kept = []
    for _ in range(count):  # Each is a name, a kind and an index.
        size, name = _read_number(module, at)
        _, following = _read_number(module, name + size + 1)
        if module[name : name + size].decode() in mentioned:
            kept.append(module[at:following])
        at = following
    body = unsigned(len(kept)) + b"".join(kept)
    return module[: header + 1] + unsigned(len(body)) + body + module[end:]


def _section(module: bytes, kind: int) -> tuple[int, int, int]:
    """Where a section's header, contents and end are. A header is the kind, then a length."""
    header = 8
    while True:
        length, start = _read_number(module, header + 1)
        if module[header] == kind:
            return header, start, start + length
        header = start + length


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends."""
    value = shift = 0
    while data[at] & 0x80:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
    return value | data[at] << shift, at + 1
