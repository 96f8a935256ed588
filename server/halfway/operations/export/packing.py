"""How data travels inside a page."""

import gzip
import json
from base64 import b64encode


def packed(value: object) -> str:
    """Base64 has no character that means anything in HTML, so nobody's text can leave its place."""
    return b64encode(gzip.compress(json.dumps(value, separators=(",", ":")).encode(), 6, mtime=0)).decode()
