"""The link to a room, a club or a tournament, as it is offered for sharing."""

from scopa_app.web.origins import Origins
from scopa_app.web.qr import invite_qr
from scopa_app.wire.api import Invite


def invite_to(origins: Origins, code: str, path: str) -> Invite:
    url, whereabouts = origins.link(path)
    return {"code": code, "url": url, "qr": invite_qr(url), **whereabouts}
