"""Checks that pip on Windows and on both kinds of Mac finds a wheel for every dependency, and so builds nothing.

pip takes the newest version even if it has no wheel. So it is not enough that some version has one.
"""

import json
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from packaging.requirements import Requirement

PLATFORMS = {
    "win_amd64": {"sys_platform": "win32", "platform_machine": "AMD64"},
    "macosx_14_0_arm64": {"sys_platform": "darwin", "platform_machine": "arm64"},
    "macosx_14_0_x86_64": {"sys_platform": "darwin", "platform_machine": "x86_64"},
}


def resolved(requirements: list[str], *options: str) -> set[str]:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--ignore-installed", "--report", "-"]
    report = json.loads(subprocess.check_output([*pip, *options, *requirements]))
    return {"{name} {version}".format_map(each["metadata"]) for each in report["install"]}


def without_wheels(platform: str) -> set[str]:
    """The dependencies that pip would have to build from source on this platform."""
    project = tomllib.loads(Path(__file__).parents[1].joinpath("pyproject.toml").read_text("utf-8"))["project"]
    wanted = [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, project["dependencies"])
        if not each.marker or each.marker.evaluate(PLATFORMS[platform])
    ]
    return resolved(wanted) - resolved(wanted, "--only-binary=:all:", "--platform", platform, "--target", "unused")


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        lacking = dict(zip(PLATFORMS, pool.map(without_wheels, PLATFORMS), strict=True))
    if any(lacking.values()):
        sys.exit(f"These have no wheel: {lacking}")
    print(f"Every dependency has a wheel for {', '.join(PLATFORMS)}.")
