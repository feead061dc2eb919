"""The package as others get it: installed outside the checkout, into an empty environment."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tools.environment import ROOT


def run(*command, cwd, stdin=""):
    # Nothing may lead back to this checkout, nor git to its repository.
    variables = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_"))}
    done = subprocess.run(
        command, cwd=cwd, env=variables, input=stdin, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def wheel_of(project):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", ".", cwd=project)
    return next(project.glob("*.whl"))


def git_url_of(project):
    settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"]
    git = ["git", *(word for setting in settings for word in ("-c", setting))]
    for step in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run(*git, *step, cwd=project)
    return f"git+{project.as_uri()}"


OLDEST_WASMTIME = re.search(r"wasmtime>=[\d.]+", (ROOT / "pyproject.toml").read_text("utf-8"))[0]


@pytest.mark.parametrize(
    ("package_of", "wasmtime"),
    [(wheel_of, OLDEST_WASMTIME.replace(">", "=")), (git_url_of, "wasmtime")],
)
def test_an_installed_package_plays_and_solves(tmp_path, package_of, wasmtime):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "py", project / "py")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, project)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--python", programs.parent]
    run(*pip, "install", package_of(project), wasmtime, cwd=tmp_path)
    shutil.rmtree(project / "py")

    # The empty board needs the book. A missing book or an interpreted search would be reported.
    solved = run(programs / "connect4", "solve", cwd=tmp_path, stdin="\n112233\n")
    assert (solved.stdout.split(), solved.stderr) == (["1", "112233", "18"], "")
    played = run(programs / "connect4", "play", "--two", cwd=tmp_path, stdin="1\n2\n" * 4)
    assert "wins" in played.stdout
