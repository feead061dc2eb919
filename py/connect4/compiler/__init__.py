"""Compiles a small subset of Python to WebAssembly. It knows nothing of Connect Four.

Read it in this order:

    language.py     the subset, and the types that a program imports
    program.py      loads a program, so that Python itself works out the constants
    values.py       a compiled expression and its type
    spans.py        how large the result of an operator can be
    operators.py    arithmetic that gives Python's answers on 64 bits
    wide.py         the same on 128 bits
    memory.py       where tables lie
    expressions.py  names, tables and calls
    statements.py   control flow and inlining
    linker.py       gathers functions into a module
    wasm.py         the binary format
    hosts.py        runs the module in a browser, or with desktop.py on wasmtime
    lock.py         lets one thread at a time do any of this
"""
