"""Short replacements for modules that Pyodide imports at every start and this site never uses.

The originals and all that they import are most of the library's size, and of the time to
import it. Each stand-in has only the names that the pinned Pyodide looks up while it starts,
and the original's imports from `pyodide_js`, which a snapshot expects to find.
"""

STAND_INS = {
    # Nothing here awaits: slow work is a generator, driven by the worker.
    "asyncio/__init__.py": """
def get_event_loop():
    raise RuntimeError("asyncio is not shipped with this site")
ensure_future = get_event_loop
""",
    "pyodide/webloop.py": """
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    # No packages are installed at run time.
    "pyodide/_package_loader.py": """
from pyodide_js import loadedPackages
class Folder:
    def __str__(self): return "/library"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
    # The original works out a signature for each built-in method, for help().
    "_pyodide/docstring.py": """
def get_cmeth_docstring(function): return ""
""",
    "pyodide/code.py": """
from _pyodide._base import eval_code
""",
    # Calls into JavaScript are never given typed signatures, so each has the default one.
    "_pyodide/jsbind.py": """
from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default
no_default = object()
default_signature = JsFuncSignature(
    lambda *args, **kwargs: None, False, 0, (), (), py2js_default,
    (), (), (), py2js_default, js2py_default_call_result,
)
""",
    # With the above gone, this is all that Pyodide asks of `inspect`.
    "inspect.py": """
def iscoroutinefunction(function): return False
""",
    # Tracebacks go to a console, without colours.
    "_colorize.py": """
class Plain(str):
    def __getattr__(self, name): return self
ANSIColors = Plain()
def get_theme(**options): return ANSIColors
def can_colorize(**options): return False
""",
    # The browser has a parser of queries, which spares this and `ipaddress`: 44 KB gzipped.
    "urllib/parse.py": """
def parse_qsl(query, keep_blank_values):
    from js import URLSearchParams
    return [tuple(pair) for pair in URLSearchParams.new(query).entries()]
""",
    # Ours, and only types: nothing looks at them once the build has dropped the signatures.
    "connect4/app/protocol.py": """
def __getattr__(name): return dict
""",
    # Python runs this first. Starting makes many objects and little garbage, so the collector
    # rests until connect4.web.startup wakes it.
    "sitecustomize.py": """
import gc
gc.disable()
""",
}
