import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(*arguments):
    """Runs the real `halfway serve` on loopback, and gives its address and its process."""
    command = [sys.executable, "-m", "halfway", "serve", "--no-browser", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+(?=/)", process.stdout.readline())[0], process
        finally:
            process.kill()
