"""HTML for notebooks."""

import base64
import html
import struct
import zlib


def frame(page: str) -> str:
    """Show a whole HTML page. The frame keeps the page's styles and scripts away from the notebook."""
    style = "width: 100%; height: 640px; border: 0"
    return f'<iframe srcdoc="{html.escape(page)}" sandbox="allow-scripts" style="{style}"></iframe>'


def png_url(pixels: bytes, width: int, palette: bytes) -> str:
    """Return the `data:` URL of a picture. Each pixel is an index into `palette`, which has three bytes a colour."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + pixels[start : start + width] for start in range(0, len(pixels), width))
    header = struct.pack(">IIBBBBB", width, len(pixels) // width, 8, 3, 0, 0, 0)
    chunks = b"IHDR" + header, b"PLTE" + palette, b"IDAT" + zlib.compress(rows), b"IEND"
    return "data:image/png;base64," + base64.b64encode(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))).decode()
