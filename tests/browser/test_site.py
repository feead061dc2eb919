"""The build's commands, and what they put into the site."""

import gzip
import http.client
import json
import re
import socket
import struct
import subprocess
import sys
import tarfile
from urllib.request import urlopen

import pytest

from connect4.wording import say
from tools.commands import COMMANDS
from tools.environment import ROOT, ToolError
from tools.site.build import build_site
from tools.site.publishing import published_relays


def build_py(*arguments):
    command = [sys.executable, ROOT / "build.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def test_serve_prints_a_url_at_which_the_game_is(tmp_path):
    command = [
        sys.executable,
        ROOT / "build.py",
        "serve",
        "--port",
        "0",
        "--out",
        tmp_path / "site",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            origin = re.search(r"http://[^/]+", server.stdout.readline())[0]
            with urlopen(f"{origin}/?moves=44") as response:
                assert response.url == f"{origin}/connect4/?moves=44"
                page = response.read().decode()
            assert "<connect-four" in page
            port = re.search(r'name="relays" content="ws://127.0.0.1:(\d+)"', page)[1]
            socket.create_connection(("127.0.0.1", port)).close()
        finally:
            server.terminate()


@pytest.mark.parametrize("path", ["/connect4/../outside.txt", "/connect4/assets/", "/index.html"])
def test_the_server_gives_out_only_the_files_of_the_site(own_site, path):
    own_site.folder.with_name("outside.txt").write_text("private")
    connection = http.client.HTTPConnection("127.0.0.1", own_site.server_port)
    connection.request("GET", path)
    assert connection.getresponse().status == 404
    connection.close()


def test_a_build_never_replaces_a_folder_of_other_things(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    done = build_py("--out", tmp_path)
    assert done.returncode == 1
    assert "choose another --out" in done.stderr
    assert (tmp_path / "thesis.txt").read_text() == "years of work"


@pytest.mark.parametrize(
    ("arguments", "listed"), [(["sevre"], "tournament"), (["bench", "laod"], "review")]
)
def test_a_mistyped_command_gets_the_list_of_real_ones(arguments, listed):
    done = build_py(*arguments)
    assert done.returncode != 0
    assert repr(arguments[-1]) in done.stderr
    assert listed in done.stderr


def test_the_help_keeps_each_command_apart_from_its_summary():
    rows = build_py("--help").stdout.splitlines()[2:]
    assert [row.split()[0] for row in rows] == list(COMMANDS)


def test_building_again_gives_the_same_files_and_drops_stale_ones(built_site, own_site):
    (own_site.folder / "assets/stale.js").touch()
    build_site(own_site.folder)
    assert contents(own_site.folder) == contents(built_site)


def test_the_library_is_bytecode_apart_from_the_search(built_site):
    with tarfile.open(next(built_site.glob("assets/library-*"))) as archive:
        names = archive.getnames()
    sources = [name for name in names if name.endswith(".py")]
    assert "library/connect4/search/negamax.py" in sources
    assert all(name.startswith("library/connect4/search/") for name in sources)
    assert not [name for name in names if re.search("/tools/|/cli/|book.bin", name)]


@pytest.mark.quick
def test_all_that_comes_before_the_first_move_fits_3_25_megabytes(built_site):
    panels = (f"{folder.name}-" for folder in (ROOT / "js/panels").iterdir())
    late = ("book-", "lab-", "embedding-", "words-", *panels)
    files = [*built_site.glob("assets/*"), built_site / "index.html"]
    sizes = (len(gzip.compress(f.read_bytes(), 6)) for f in files if not f.name.startswith(late))
    assert sum(sizes) <= 3_250_000


def test_the_game_loads_nothing_of_the_labs(built_site):
    with tarfile.open(next(built_site.glob("assets/library-*"))) as archive:
        assert not [n for n in archive.getnames() if re.search(r"/(bots/|lab\.|dataclasses)", n)]
    with_editor = [f.name for f in built_site.rglob("*.js") if b"cm-editor" in f.read_bytes()]
    assert [name[:4] for name in with_editor] == ["lab-"]


def test_only_a_live_game_loads_its_libraries(built_site):
    for sign in (b"nip44-v2", b"Data too long"):
        (script,) = [f.name for f in built_site.rglob("*.js") if sign in f.read_bytes()]
        assert script.startswith("live-")
        assert script not in (built_site / "sw.js").read_text("utf-8")


def test_the_owner_names_the_relays(monkeypatch):
    for text, relays in {"": [], " wss://a.example, wss://b.example,": ["a", "b"]}.items():
        monkeypatch.setenv("RELAYS", text)
        assert published_relays() == [f"wss://{name}.example" for name in relays]
    for text in ("a.example", "https://a.example", "ws://a.example", "ws://localhost.example"):
        monkeypatch.setenv("RELAYS", text)
        with pytest.raises(ToolError, match="must start with wss://"):
            published_relays()
    monkeypatch.delenv("RELAYS")
    assert all(url in (ROOT / "docs/development.md").read_text() for url in published_relays())


def test_the_notices_are_shipped_and_linked(built_site):
    links = re.findall(
        r'href="(licences/[^"]+)"', (built_site / "licences.html").read_text("utf-8")
    )
    notices = "".join((built_site / link).read_text("utf-8") for link in links)
    for title in ("MIT License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert title in notices
    assert all(name in notices for name in ("@codemirror/view", "@lezer/python", "style-mod"))
    assert all(name in notices for name in ("nostr-tools", "@noble/curves", "uqr"))
    assert 'href="licences.html"' in (built_site / "index.html").read_text("utf-8")


def test_the_build_is_for_the_browsers_that_the_site_names(built_site):
    browsers = json.loads((ROOT / "py/tools/site/browsers.json").read_bytes())
    for text in (say("browser.too-old"), (ROOT / "README.md").read_text("utf-8")):
        assert all(f"{name.title()} {browsers[name]}" in text for name in browsers.keys() - {"ios"})
    files = [*built_site.rglob("*.js"), *built_site.glob("*.html")]
    files = [f for f in files if not f.name.startswith(("pyodide-", "lab-worker-"))]  # Pyodide's.
    too_new = re.compile(r"light-dark\(|:has\(|\{\{")
    assert [f.name for f in files if too_new.search(f.read_text("utf-8"))] == []


def test_a_fork_on_github_links_to_its_own_source_and_picture(tmp_path, monkeypatch):
    for name in ("SITE_URL", "SOURCE_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GITHUB_REPOSITORY", "Owner/four")
    build_site(tmp_path)
    page, licences = (
        (tmp_path / name).read_text("utf-8") for name in ("index.html", "licences.html")
    )
    assert 'property="og:image" content="https://owner.github.io/four/preview.png"' in page
    assert struct.unpack(">II", (tmp_path / "preview.png").read_bytes()[16:24]) == (1200, 630)
    assert all('href="https://github.com/Owner/four"' in text for text in (page, licences))
    pinned = json.loads((ROOT / "package.json").read_bytes())["dependencies"]["pyodide"]
    assert f"Pyodide {pinned}" in licences
