"""How data travels inside a page."""

import gzip
import json
from base64 import b64encode


def packed(value: object) -> str:
    """Base64 has no character that means anything in HTML, so nobody's text can leave its place."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is also JSON's.
    return b64encode(gzip.compress(text.encode(errors="backslashreplace"), 6, mtime=0)).decode()
