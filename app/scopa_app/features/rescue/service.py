"""Giving a player back to whoever has lost them. Each function is one transaction."""

from sqlalchemy import Connection, insert

from scopa_app.features.owner import is_owner, people, record
from scopa_app.features.passkeys import service as passkeys
from scopa_app.features.rescue import codes
from scopa_app.features.rescue.wire import RescueError, RescueGrant
from scopa_app.players import devices, guests, identities, merge_store
from scopa_app.players.merge_store import Merge
from scopa_app.rooms.room import Player
from scopa_app.storage.schema import tokens
from scopa_app.wire.errors import Refusal
from scopa_app.wire.fields import DAY

LINK_SECONDS = DAY


def grant(db: Connection, owner: str, wanted: RescueGrant, now: float) -> Player:
    """The owner vouches that the two are one person, so they are merged even if they have sat at one table."""
    asked = codes.use(db, wanted.code, now)
    device = devices.find(db, [asked.device]).get(asked.device)
    if device is None and not asked.new:
        raise codes.unknown()  # it has been signed out since it asked
    ids = sorted({wanted.player, device.player if device else wanted.player})
    both = {each: people.lock_unbanned(db, each) for each in ids}
    player = both[wanted.player]
    merging = both[device.player] if device and device.player != player.id else None
    if merging and is_owner(db, merging.id) and not is_owner(db, player.id):
        # A borrowed phone would join two people for good, and make every device of hers an owner's.
        raise Refusal(RescueError.owners_screen, f"An owner's screen shows that code, and {player.name} is no owner")

    details = {"device": asked.device_name}
    if merging and merging.id == owner:
        details["by"] = merging.name  # or, once they are merged, the list would say that the player did it
    # Each device is told apart, or whoever has just become this player could dismiss the news for all.
    others = _other_devices(db, player.id, asked.device)
    if wanted.sign_out:
        _end_ways_in(db, player.id, others, now)
    record(db, owner, "rescued", now, player=player.id, details=details, devices=others)
    guests.claim(db, player.id)
    if merging:
        merge_store.begin(db, Merge(merging.id, player.id), (), now)
    elif device is None:
        row = {"hash": asked.device, "player": player.id, "device": asked.device_name, "seen_at": now}
        db.execute(insert(tokens), row)
    return player


def make_link(db: Connection, owner: str, here: str, player: str, now: float, *, sign_out: bool) -> str:
    """Its secret. It cancels any earlier link, which may have gone to the wrong person."""
    people.lock_unbanned(db, player)
    others = _other_devices(db, player, here)
    if sign_out:
        _end_ways_in(db, player, others, now)
    identities.cancel_links(db, player)
    record(db, owner, "made_link", now, player=player, devices=others)
    return identities.offer_handover(db, player, now, LINK_SECONDS)


def _other_devices(db: Connection, player: str, but: str) -> list[str]:
    return [each for each in devices.hashes_of(db, player) if each != but]


def _end_ways_in(db: Connection, player: str, lost: list[str], now: float) -> None:
    """Whoever has a lost phone has its keys and passkeys too."""
    for device in lost:
        devices.retire(db, device, now)
    identities.cancel_links(db, player)
    guests.cancel_links_open_to(db, player)
    identities.cancel_key(db, player)
    passkeys.remove_all(db, player)
