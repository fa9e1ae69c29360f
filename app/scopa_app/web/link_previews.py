"""What a chat app shows for a link. Its robot runs no script and speaks no language, so the server writes these."""

from typing import NamedTuple

from scopa_app.rooms.room import Room
from scopa_app.wire.fields import Language


class _Words(NamedTuple):
    tagline: str
    come: str
    play_with: str


WORDS: dict[Language, _Words] = {
    "en": _Words(
        "Italy's classic card game, with friends, in your browser. No account, nothing to install.",
        "Come and play Scopa",
        "Play Scopa with {name}",
    ),
    "it": _Words(
        "La scopa con gli amici, dal browser. Senza registrarsi e senza installare nulla.",
        "Vieni a giocare a scopa",
        "Gioca a scopa con {name}",
    ),
    "es": _Words(
        "El clásico juego de cartas italiano, con amigos y en tu navegador. Sin cuenta y sin instalar nada.",
        "Ven a jugar a la scopa",
        "Juega a la scopa con {name}",
    ),
    "fr": _Words(
        "Le jeu de cartes classique d’Italie, entre amis, dans le navigateur. Sans compte, rien à installer.",
        "Viens jouer à la scopa",
        "Joue à la scopa avec {name}",
    ),
}


class Preview(NamedTuple):
    """`deck` is the room's suggestion, so that a newcomer downloads no other.

    `image` is the path of a picture of 1200 by 630. `query` stays in the page's own address, which a robot may follow.
    """

    title: str
    description: str
    language: Language
    deck: str = ""
    image: str = "/static/icons/share.png"
    query: str = ""


def site_preview(language: Language) -> Preview:
    return Preview("Scopa", WORDS[language].tagline, language)


def room_preview(room: Room) -> Preview:
    words, host = WORDS[room.language], room.acting_host(frozenset())
    invitation = words.come if host is None else words.play_with.format(name=room.occupant(host).name)
    return Preview(f"{room.name} · Scopa" if room.name else invitation, words.tagline, room.language, room.deck)


def reader_language(accept_language: str) -> Language:
    """The first that we speak."""
    tags = [tag.strip()[:2].lower() for tag in accept_language.split(",")]
    return next((language for tag in tags for language in WORDS if language == tag), "en")
