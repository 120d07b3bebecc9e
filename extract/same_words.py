"""Compares titles as people retype them."""

import re

from netnew.core.decoding import narrow


def letters_of(text: str) -> str:
    """Its letters and digits, whatever their case, width, spacing and punctuation."""
    return re.sub(r"[\W_]", "", narrow(text)).casefold()
