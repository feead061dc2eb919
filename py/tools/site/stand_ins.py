"""Short replacements for modules that Pyodide imports at every start and this site never uses.

Each has only the names that the pinned Pyodide looks up while it starts. The originals
and all that they import are most of the library's size, and of the time to import it.
"""

STAND_INS = {
    # Nothing here awaits: slow work is a generator, driven by the worker.
    "asyncio/__init__.py": """
def get_event_loop():
    raise RuntimeError("asyncio is not shipped with this site")
ensure_future = get_event_loop
""",
    "pyodide/webloop.py": """
def _initialize_event_loop(): pass
""",
    # No packages are installed at run time.
    "pyodide/_package_loader.py": """
class Folder:
    def __str__(self): return "/library"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
    # The original works out a signature for each built-in method, for help().
    "_pyodide/docstring.py": """
def get_cmeth_docstring(function): return ""
""",
    # The original imports `traceback` ahead of the first error. Python does so when it needs to.
    "_pyodide/__init__.py": """
from . import _base, _importhook
def set_excepthook(): pass
""",
}
