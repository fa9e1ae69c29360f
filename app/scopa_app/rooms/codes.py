"""Room codes: nine characters, about 44 bits, with none that look like another when written down."""

import re

ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
LENGTH = 9


def new_code(entropy: str) -> str:
    number = int(entropy, 16)
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(LENGTH))


def parse_code(typed: str) -> str | None:
    """The code in what someone typed or pasted, whatever its case and spacing; None if it cannot be one."""
    last_part = re.split(r"[?#]", typed)[0].strip().rstrip("/").rpartition("/")[2]
    code = re.sub(r"[\W_]", "", last_part).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
