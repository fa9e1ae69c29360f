"""A link as a picture that a phone can scan."""

from functools import lru_cache

import segno


def qr_image(url: str) -> str:
    # With the mask chosen, segno need not try all eight, which would hold up the event loop for tens of milliseconds.
    return segno.make_qr(url, error="m", mask=2).svg_data_uri(scale=6, border=3, dark="#26201b", light="#fff")


@lru_cache(maxsize=256)
def invite_qr(url: str) -> str:
    """For a link that is asked for again and again, as one that signs a device in is not."""
    return qr_image(url)
