"""The search is interpreted only where compiled code cannot be trusted, and then says why."""

import re
import sys

import pytest
import wasmtime

from boards import minimax, quiet_game
from connect4 import STANDARD, Size, engine
from connect4.compiler import desktop, linker, wasm, wide
from connect4.compiler.language import CompileError
from connect4.engine import SMALLEST_TABLE, best_engine
from connect4.solver import Solver
from connect4.tasks import finish
from tools.environment import ROOT

WRONG_VECTORS = {
    "V_ADD": wasm.V_SUB,
    "V_SUB": wasm.V_ADD,
    "V_SHL": wasm.V_SHR,
    "V_SHR": wasm.V_SHL,
    "V_OR": wasm.V_AND,
    "V_LT_S": wasm.V_AND,
    "V_NOT": b"",
    "V_ANY": wasm.LOW_HALF + wasm.IS_ZERO + wasm.NOT,
    "LOW_HALF": wasm.HIGH_HALF,
    "HIGH_HALF": wasm.LOW_HALF,
    "SET_HIGH_HALF": wasm.DROP,
    "BOTH_LOW_HALVES": wasm.BOTH_HIGH_HALVES,
    "BOTH_HIGH_HALVES": wasm.BOTH_LOW_HALVES,
}


@pytest.fixture(autouse=True)
def compile_afresh(monkeypatch):
    monkeypatch.setattr(engine, "compiled_search", engine.compiled_search.__wrapped__)


def raising(error):
    def broken(*_):
        raise error

    return broken


def assert_interpreted(reason):
    solver, position = Solver(best_engine(STANDARD)), quiet_game(0, 32).position
    assert not solver.compiled
    assert reason in solver.fallback_reason
    assert finish(solver.score(position)) == minimax(position)


def test_without_wasmtime(monkeypatch):
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    monkeypatch.delitem(sys.modules, desktop.__name__)
    assert_interpreted("wasmtime cannot be loaded")


def test_without_memory(monkeypatch):
    monkeypatch.setattr(desktop, "Loaded", raising(MemoryError()))
    assert_interpreted("out of memory")


def test_on_a_machine_that_refuses_all_code(monkeypatch):
    monkeypatch.setattr(wasmtime, "Module", raising(wasmtime.WasmtimeError("no SSE")))
    assert_interpreted("no SSE")


@pytest.mark.parametrize("name", WRONG_VECTORS)
def test_a_vector_instruction_that_goes_wrong_is_noticed(monkeypatch, name):
    monkeypatch.setattr(wasm, name, WRONG_VECTORS[name])
    assert "wrong" in best_engine(Size(9, 8), SMALLEST_TABLE).fallback_reason


def test_the_check_leaves_no_trace(monkeypatch):
    def nodes():
        solver = Solver(best_engine(STANDARD, SMALLEST_TABLE), book=False)
        finish(solver.score(quiet_game(1, 14).position))
        return solver.nodes

    checked = nodes()
    monkeypatch.setattr(engine, "questions", lambda size: [])
    assert nodes() == checked


@pytest.mark.parametrize("error", [CompileError("refused"), KeyError("a slip")], ids=repr)
def test_an_error_in_the_compiler_is_raised(monkeypatch, error):
    monkeypatch.setattr(linker.Linker, "link", raising(error))
    with pytest.raises(type(error)):
        best_engine(STANDARD)


def test_invalid_code_from_the_compiler_is_raised(monkeypatch):
    monkeypatch.setattr(wide, "ZERO", wasm.i32(0))
    with pytest.raises(wasmtime.WasmtimeError):
        best_engine(Size(9, 8))


def test_wasmtime_is_told_to_use_nothing_that_a_fork_would_break(monkeypatch):
    told = {}
    for name in ("macos_use_mach_ports", "parallel_compilation"):
        note = property(fset=lambda _, value, name=name: told.update({name: value}))
        monkeypatch.setattr(wasmtime.Config, name, note)
    desktop._configuration()
    assert list(told.values()) == [False, False]


def test_no_wasmtime_is_allowed_that_is_newer_than_the_tested_one():
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    tested = int(re.search(r"wasmtime==(\d+)", project)[1])
    assert re.search(r"wasmtime>=[\d.]+,<(\d+)", project)[1] == str(tested + 1)
