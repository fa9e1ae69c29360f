"""A match as one seat sees it. These are typed dicts, not models, because one is built for every seat at every move."""

from typing import NotRequired

from typing_extensions import TypedDict

from scopa_app.wire.fields import StandIn
from scopa_engine.coach.reasons import ReasonKind
from scopa_engine.practice.hands import HandName
from scopa_engine.practice.lessons import Lesson
from scopa_engine.practice.notes import NoteKind


class RulesState(TypedDict):
    preset: str
    players: int
    sides: int
    target: int
    fourth_point: str
    last_scopa: bool
    redeal_kings: bool
    fewest_cards: bool
    napola: bool
    re_bello: bool
    free_capture: bool
    ace_scopa: bool
    redeal_low: bool
    win_by: int
    deals: int


class MoveState(TypedDict):
    card: str
    take: list[str]


class PlayState(MoveState):
    """`by`: the clock or a covering bot played it for the seat's person."""

    seat: int
    scopa: bool
    by: NotRequired[StandIn]


class ReasonState(TypedDict):
    kind: ReasonKind
    cards: list[str]
    number: int


class Advice(MoveState):
    """A hint admits the gravest `risk` of its move, if it has one."""

    reason: ReasonState
    risk: NotRequired[ReasonState]


class ShuffleState(TypedDict):
    seed: str
    commit: str
    cuts: list[str]
    attempt: int


class Declaration(TypedDict):
    """A declared hand. `cards` are those still held, and stay face up."""

    seat: int
    cards: list[str]
    points: int


class Opening(TypedDict):
    """An opening table of 15 or 30, which has already gone to the dealer's pile."""

    cards: list[str]
    scopas: int


class Leftovers(TypedDict):
    side: int
    cards: list[str]


class SheetRow(TypedDict):
    """Why a category's points went where they did. Every list is by side.

    A `contested` point goes to the side alone with the highest measure. The measure is a count of cards, except for
    `primiera` (its sum; 0 if a suit is missing), `barmila` (ten for each 7, one for each 6) and rows that are not
    contested (the points themselves).
    """

    category: str
    contested: bool
    points: list[int]
    measures: list[int]
    cards: list[list[str]]


class LessonNote(TypedDict):
    """What to keep in mind: your `primiera` cards, with what each counts in `numbers`; the cards of the lesson's value
    that are already `taken`; those that are still `unseen`; or, in `numbers`, the values that are `unpaired`.
    """

    kind: NoteKind
    cards: list[str]
    numbers: list[int]


class MatchState(TypedDict):
    """`hand_sizes` is by seat. `pile_sizes`, `scopas`, `scopa_cards`, `totals` and `winner` are by side.

    `totals` grows only when a deal ends. `table` is in the order that the cards arrived. The optional fields appear
    only when they apply: `sheet`, `leftovers` and `shuffle` once the deal is over; `warnings` on your turn with the
    coach on; `lesson` on your turn in the guided part of a practice hand, when `legal` holds just the move to make;
    `lesson_note` beside some lessons; `practice`, the name of a practice hand, throughout it;
    `paused` when everyone in a slow match has run out of time three times running, and the clock has stopped.
    """

    id: str
    deal: int
    ply: int
    dealer: int
    turn: int | None
    hand: list[str]
    hand_sizes: list[int]
    stock: int
    table: list[str]
    legal: list[MoveState]
    last: PlayState | None
    last_capture: PlayState | None
    pile_sizes: list[int]
    scopas: list[int]
    scopa_cards: list[list[str]]
    totals: list[int]
    points: dict[str, list[int]] | None
    winner: int | None
    declarations: NotRequired[list[Declaration]]
    opening: NotRequired[Opening]
    sheet: NotRequired[list[SheetRow]]
    leftovers: NotRequired[Leftovers]
    shuffle: NotRequired[ShuffleState]
    paused: NotRequired[bool]
    swap_of: NotRequired[str]
    warnings: NotRequired[list[Advice]]
    practice: NotRequired[HandName]
    lesson: NotRequired[Lesson]
    lesson_note: NotRequired[LessonNote]
