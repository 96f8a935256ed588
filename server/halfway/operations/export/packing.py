"""Compresses and encodes data for embedding in an HTML page."""

import gzip
import json
from base64 import b64encode


def packed(value: object) -> str:
    """Returns the value as gzipped JSON in base64, which has no characters that could break out of an HTML element."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    # UTF-8 cannot encode a lone surrogate. `backslashreplace` writes an escape for it that is also valid JSON.
    return b64encode(gzip.compress(text.encode(errors="backslashreplace"), 6, mtime=0)).decode()
