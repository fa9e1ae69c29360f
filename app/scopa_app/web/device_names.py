"""What to call a device. The words are brands, so they need no translation; the User-Agent itself is not kept."""

import re
from functools import lru_cache

# The first that matches wins: most browsers also claim to be those below them.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    "Instagram": "Instagram",
    "FBAN|FBAV|FB_IAB": "Facebook",
    "WhatsApp|WAiOS|WA4A": "WhatsApp",
    "Telegram": "Telegram",
    "Edg(e|A|iOS)?/": "Edge",
    "OPR/|OPT/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "Firefox/|FxiOS/": "Firefox",
    "Chrome/|CriOS/": "Chrome",
    "Safari/": "Safari",
}
LONGEST_AGENT = 400


def device_name(user_agent: str) -> str:
    """Such as "iPhone · Safari". Empty for a program that is no browser."""
    return _named(user_agent[:LONGEST_AGENT])


@lru_cache(maxsize=1024)
def _named(user_agent: str) -> str:
    found = (
        next((name for sign, name in signs.items() if re.search(sign, user_agent)), "")
        for signs in (_SYSTEMS, _BROWSERS)
    )
    return " · ".join(filter(None, found))
