"""What anyone with the room code may know. Until a reveal: counts, and the given cells."""

from dataclasses import dataclass, replace

from ...game.grid import Symbols
from ...game.round_state import RoundState
from ...game.scoring import places
from ...game.views import RoundReveal, round_view
from ..base.events import Ranking, Slide
from ..base.mode import Presence
from ..base.state import ClassState
from .common import SharedSheet, Stage, shared_sheet, stage
from .debrief import ClassData, Failure, class_data, failures, kept_sheets, projection, slides
from .practice import PracticeView, practice_view
from .story import IdeasStory, story

_TASK = "Query some cells. Find the rule. Then guess all the rest."
AT_TIME_UP = "If your time is up, hand in your sheet as it is."
"""It says "if" because some students may have more time."""


@dataclass(frozen=True)
class Ranked:
    place: int
    name: str
    points: int


@dataclass(frozen=True)
class PickedFailure:
    name: str | None
    failure: Failure


@dataclass(frozen=True)
class RevealSlides:
    reveal: RoundReveal
    slides: list[Slide]
    slide: Slide
    ranking: Ranking
    scores: list[Ranked]
    unfinished: int
    data: ClassData
    picks: list[PickedFailure]
    ideas: IdeasStory


@dataclass(frozen=True)
class ProjectorView:
    mode: str
    room: str
    stage: Stage
    locked: bool
    here: int
    observations: int
    shared: SharedSheet | None
    debrief: RevealSlides | None
    task: str
    given: Symbols
    practice: PracticeView | None


def projector_view(state: ClassState, presence: Presence, now: float) -> ProjectorView:
    played = state.class_round
    debriefing = played and played.reveal and not played.deal.shared
    part = played.deal.assignment if played else None
    is_late = played and played.seconds_left(now) == 0
    return ProjectorView(
        mode=state.mode.name,
        room=state.hosted.identity.name,
        stage=stage(state, now),
        locked=state.hosted.locked,
        here=len(presence),
        observations=sum(len(s.observations) for r in state.in_play for s in r.sheets.values()),
        shared=shared_sheet(state, now),
        debrief=_debrief(state, played, now) if played and debriefing else None,
        task=AT_TIME_UP if is_late else (part and part.task) or _TASK,
        given=played.given if played else {},
        practice=practice_view(state),
    )


def _public_name(state: ClassState, seat: int) -> str | None:
    names = {"names": state.names[seat], "aliases": state.hosted.members[seat].alias}
    return names.get(state.hosted.projection.ranking)


def ranked(state: ClassState, points: dict[int, int]) -> list[Ranked]:
    kept = {seat: each for seat, each in points.items() if seat not in state.hosted.removed}
    named = ((seat, place, _public_name(state, seat)) for seat, place in places(kept).items())
    return [Ranked(place, name, kept[seat]) for seat, place, name in named if name]


def _debrief(state: ClassState, played: RoundState, now: float) -> RevealSlides:
    shown, sheets = projection(state), kept_sheets(state, played)
    reveal = round_view(state, played.deal.round, now).reveal
    assert reveal
    if played.deal.assignment:  # the lesson was the Designer
        reveal = replace(reveal, designer_points=None, designer_working="")
    picks = [
        PickedFailure(_public_name(state, seat), failure)
        for seat, cell in shown.picks
        if seat in sheets
        for failure in failures(sheets[seat])
        if failure.cell == cell
    ]
    scores = ranked(state, played.counted())
    unfinished = sum(sheet.status == "unfinished" for sheet in sheets.values())
    data = class_data(state, played)
    about = slides(state), shown.slide, shown.ranking
    return RevealSlides(reveal, *about, scores, unfinished, data, picks, story(state, played))
