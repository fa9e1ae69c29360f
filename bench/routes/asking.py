"""What to hammer: every route of the OpenAPI document, and those that it leaves out."""

import re
from base64 import urlsafe_b64encode
from typing import Any, NamedTuple

import orjson
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from bench.routes.hammer import NTH, SOCKET, Order
from bench.routes.world import Visitor

PAGES = """
    / /matches /r/{code} /m/{match_id} /m/{match_id}/replay /c/{code} /t/{tournament_id} /daily /puzzles /nowhere
    /favicon.ico /static/js/parts/main.js /static/cards/napoletane.svg /docs /docs/swagger/swagger-ui-bundle.js
    /openapi.json /score /score/{scorepad_id} /result /owner /api/owner/players?query=nobody
"""
_PARAMETER = re.compile(r"(?:(\w+)/)?\{(\w+)\}")
_POINT = (
    ec.generate_private_key(ec.SECP256R1()).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
)


class Route(NamedTuple):
    """`body` names its schema, or is `?` if that has no name."""

    method: str
    path: str
    body: str = ""
    connections: int = 6

    def __str__(self) -> str:
        return f"{self.method} {self.path}"


def routes_of(document: dict[str, Any]) -> list[Route]:
    found = [
        Route(method.upper(), path + _query(operation), _schema(operation))
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    ]
    others = [*(Route("GET", path) for path in PAGES.split()), Route(SOCKET, "/api/rooms/{code}/ws")]
    return sorted(found + others, key=lambda route: route.method not in ("GET", SOCKET))


def order_for(route: Route, visitor: Visitor, origin: str, seconds: float) -> tuple[Order, bool]:
    """And whether all of it could be filled in. What could not is sent all the same, as nonsense."""
    gaps: list[str] = []

    def path(nth: int) -> str:
        def fill(found: re.Match[str]) -> str:
            before, name = found.groups()
            if not (values := visitor.has.get(before) or visitor.has.get(name)):
                gaps.append(name)
            return found[0].replace(f"{{{name}}}", str(values[nth % len(values)]) if values else "0")

        return _PARAMETER.sub(fill, route.path)

    paths = list(dict.fromkeys(map(path, range(max(map(len, visitor.has.values()))))))
    bodies = visitor.has.get("bodies") or [_bodies(visitor, origin).get(route.body)]
    headers = {"x-forwarded-for": visitor.address, "accept-encoding": "gzip, br"}
    headers["host"] = "localhost"  # at a bare address, passkeys are refused before any work is done
    headers |= {"authorization": f"Bearer {visitor.token}"} if visitor.token else {}
    texts = [orjson.dumps(body or {}).decode() if route.body else "" for body in bodies]
    filled = not gaps and (None not in bodies or not route.body)
    return Order(route.method, origin, paths, headers, texts, route.connections, seconds), filled


def _query(operation: dict[str, Any]) -> str:
    """What is required, and the longest page."""
    asked = [each for each in operation.get("parameters", []) if each["in"] == "query"]
    pairs = [f"{each['name']}={{{each['name']}}}" for each in asked if each.get("required")]
    pairs += ["limit=100" for each in asked if each["name"] == "limit"]
    return "?" + "&".join(pairs) if pairs else ""


def _schema(operation: dict[str, Any]) -> str:
    """Of a choice of bodies, the first."""
    body = orjson.dumps(operation.get("requestBody", {})).decode()
    return next(iter(re.findall(r'"\$ref":"[^"]*/(\w+)"', body)), "?") if "requestBody" in operation else ""


def _bodies(visitor: Visitor, origin: str) -> dict[str, object]:
    player = visitor.has["player"][0]
    keys = {"p256dh": urlsafe_b64encode(_POINT).decode(), "auth": "A" * 22}
    return {
        **{name: {} for name in ("Attempt", "DailyWish", "Entering", "Heartbeat", "NewRoom", "Relinking", "SeatUs")},
        "ClubChange": {"name": f"Circolo {NTH}"},
        "Coming": {"version": 1},
        "EveningChange": {"version": 1, "place": f"Bar {NTH}"},
        "NewEvening": {"starts_at": "2090-01-06T20:30Z", "zone": "Europe/Rome", "name": f"Friday {NTH}"},
        "Distance": {"blocked": True},
        "Guest": {"player": visitor.has["opponent"][0]},
        "Listing": {"listed": False},
        "Naming": {"name": f"Visitor {NTH}"},
        "NewGuest": {"name": f"Guest {NTH}"},
        "NewPlayer": {"name": f"Visitor {NTH}"},
        "NewResult": {"id": NTH, "rules": {}, "sides": [[player], visitor.has["opponent"][:1]], "totals": [11, 7]},
        "CorrectedResult": {"version": 1, "totals": [11, 8]},
        "SeenResult": {"version": 1},
        "OwnShape": {"stages": [{"format": "knockout"}], "entrants": 128},
        "OwnerClaim": {"secret": visitor.has["owner_link"][0]},
        "PlayerChange": {"name": f"Pest {NTH}"},
        "SiteChange": {"open": True},
        "NewTournament": {"format": "round_robin"},
        "Preferences": {"preferences": {"deck": NTH}},
        "RescueOptions": {"sign_out": True},
        "Role": {"organiser": True},
        "Ruling": {"how": "replay"},
        "Saying": {"id": NTH, "text": "Ciao"},
        "ScorepadChange": {"device": "phone", "version": 2, "rules": {}, "seats": [player, *visitor.has["opponent"]]},
        "SeasonEnd": {"season": 1},
        "Sit": {"id": NTH, "type": "say", "text": "Ciao"},  # the first command stands for them all
        "Subscription": {"endpoint": f"{origin}/push/{NTH}", "keys": keys},
        "Substitution": {"out": player, "by": visitor.has["spare"][0]},
        "TournamentChanges": {"name": f"Coppa {NTH}"},
    }
