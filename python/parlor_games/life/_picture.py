"""Draws a pattern for a notebook."""

import html

from .._call import call
from .._native import Pattern
from .._notebook import png_url

_SIDE = 512
_LARGEST_CELL = 16
_TWO_STATES = bytes.fromhex("f1f3f5 1a1d23")


def figure(pattern: Pattern) -> str:
    """Return HTML with a picture and a caption. A few distant cells, such as escaped gliders, are left out."""
    x, y, width, height = pattern.action() or (0, 0, 1, 1)
    # A pixel covers 2**zoom cells each way, and there is a margin of one pixel.
    zoom = ((max(width, height) - 1) // _SIDE).bit_length()
    columns, rows = (((side - 1) >> zoom) + 3 for side in (width, height))
    view = call({}, left=x - 2**zoom, top=y - 2**zoom, columns=columns, rows=rows, zoom=zoom)
    url = png_url(bytes(pattern.states(view)), columns, pattern.colours() or _TWO_STATES)
    scale = min(max(_SIDE // max(columns, rows), 1), _LARGEST_CELL)
    caption = html.escape(f"{pattern.rule()}, generation {pattern.generation():,}, population {pattern.population():,}")
    return (
        f'<figure><img src="{url}" alt="{caption}" width="{scale * columns}" style="image-rendering: pixelated">'
        f"<figcaption>{caption}</figcaption></figure>"
    )
