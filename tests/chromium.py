"""Finds a Chromium for the browser tests and benchmarks, or installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def _on_path():
    return os.environ.get("HALFWAY_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch_options(playwright):
    own = Path(playwright.chromium.executable_path)
    if not _on_path() and not own.exists():
        if shutil.which("apt-get") and os.geteuid() == 0:
            # Debian's package brings the system libraries that a bare download lacks.
            subprocess.call("apt-get update -qq && apt-get install -y -qq chromium", shell=True)
        if not _on_path():
            subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
    if not _on_path() and not own.exists():
        raise RuntimeError("No Chromium was found or could be installed. Install one, or set HALFWAY_CHROMIUM.")
    return {"executable_path": _on_path() or own}
