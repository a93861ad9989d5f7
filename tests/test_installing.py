"""What a host can install, and where."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.requirements import Requirement

from tests.marks import quick_then_slow

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
LOCKED = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# The platforms that docs/hosting.md lists: sys.platform, the end of a wheel's name, and whether PostgreSQL works.
PLATFORMS = [
    ("linux", r"manylinux\w+_x86_64", True),
    ("linux", r"manylinux\w+_aarch64", True),
    ("darwin", r"macosx\w+_(x86_64|universal2)", True),
    ("darwin", r"macosx\w+_(arm64|universal2)", True),
    ("win32", r"win_amd64", True),
    ("win32", r"win_arm64", False),
]


def installed_with(package, extras, environment):
    """Every locked package that this one brings in."""
    optional = [needed for extra in extras for needed in package.get("optional-dependencies", {}).get(extra, [])]
    for needed in package.get("dependencies", []) + optional:
        if "marker" not in needed or Marker(needed["marker"]).evaluate(environment):
            for locked in LOCKED:
                if locked["name"] == needed["name"] and needed.get("version") in (None, locked["version"]):
                    yield locked
                    yield from installed_with(locked, needed.get("extra", []), environment)


def has_wheel(package, python, platform):
    minor = int(python.partition(".")[2])
    stable_abis = "|".join(f"cp3{older}-abi3" for older in range(minor + 1))
    name = rf"-(py3|py2\.py3)-none-any\.whl|-(cp3{minor}-cp3{minor}|{stable_abis})-(\S+\.)?{platform}\."
    return any(re.search(name, wheel["url"]) for wheel in package.get("wheels", []))


@pytest.mark.parametrize(("system", "platform", "has_postgres"), PLATFORMS)
def test_each_listed_platform_needs_no_compiler(system, platform, has_postgres):
    (project,) = (package for package in LOCKED if package["name"] == "make10")
    for python in PYTHONS:
        environment = {"sys_platform": system, "python_full_version": f"{python}.0"}
        packages = list(installed_with(project, ["postgres"] if has_postgres else [], environment))
        assert "numpy" in {package["name"] for package in packages}
        assert {package["name"] for package in packages if not has_wheel(package, python, platform)} == set()


def test_every_requirement_has_a_lower_bound():
    project = PROJECT["project"]
    groups = [project["dependencies"], *project.get("optional-dependencies", {}).values()]
    requirements = [Requirement(text) for group in [*groups, PROJECT["dependency-groups"]["dev"]] for text in group]
    bounded = {one.name for one in requirements for bound in one.specifier if bound.operator in (">=", "==")}
    assert {one.name for one in requirements} - bounded <= {"make10"}


def chat_without_psycopg(database_url, folder):
    (folder / "psycopg.py").write_text("raise ImportError")
    environment = os.environ | {"DATABASE_URL": database_url, "PYTHONPATH": f"{folder}{os.pathsep}{ROOT}"}
    command = [
        sys.executable,
        "-c",
        "from bot.cli.entry import main; main()",
        "chat",
        "--language",
        "en",
        "!make10 3478",
    ]
    return subprocess.run(command, env=environment, cwd=folder, capture_output=True, encoding="utf-8", timeout=120)


def test_sqlite_needs_no_postgresql_driver(sqlite_url, tmp_path):
    assert "(3 − 7 ÷ 4) × 8 = 10" in chat_without_psycopg(sqlite_url, tmp_path).stdout


@pytest.mark.parametrize("address", quick_then_slow("postgresql://me@127.0.0.1/make10", "host=127.0.0.1 dbname=make10"))
def test_postgresql_without_its_driver_is_one_line(address, tmp_path):
    ran = chat_without_psycopg(address, tmp_path)
    (line,) = ran.stderr.splitlines()
    assert (ran.returncode, "--extra postgres" in line) == (1, True)


@pytest.mark.parametrize("page", ["README.md", "README.ja.md"])
def test_uv_is_installed_outside_the_environment_that_it_manages(page):
    """Where python3 is too old, uv makes .venv again with a newer one, and would delete itself."""
    folders = re.findall(r"-m venv ([\w.]+)", (ROOT / page).read_text("utf-8"))
    assert folders
    assert ".venv" not in folders
