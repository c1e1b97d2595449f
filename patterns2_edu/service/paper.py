"""Lets a teacher or host make the moves of those who play on paper, and of nobody else."""

import time
from hashlib import sha256
from secrets import token_hex

from ..classroom.drop_in.actions import NextPuzzle
from ..classroom.views.paper import PaperSheet, paper_players, paper_sheet
from ..game.actions import Action, Query
from ..game.errors import RuleError
from ..game.notation import read_cells
from ..storage.codec import MOVES, from_plain
from .messages import ForPaper, SeatOnPaper
from .room import ServedRoom

_MOVES: dict[str, type[Action]] = {**MOVES, "next puzzle": NextPuzzle}


async def seat(room: ServedRoom, request: SeatOnPaper) -> PaperSheet:
    """Seat a player who has no device, and return her sheet."""
    # The token follows from the request's id, so that a retry takes no second seat.
    key = room.state.hosted.identity.key
    token = sha256(f"{key} {request.id or token_hex(8)}".encode()).hexdigest()
    name = next(iter(room.mode.names_offered(room.state) or ()), request.name)
    return await play(room, ForPaper(await room.enter(name, token, on_paper=True)))


async def play(room: ServedRoom, request: ForPaper) -> PaperSheet:
    """Make a paper player's query or move, if the request has one, and return her sheet."""
    if request.seat not in [each.seat for each in paper_players(room.state)]:
        raise RuleError("That seat is not a paper player's.")
    await room.give_sheet(request.seat)
    asked = () if request.cells is None else read_cells(request.cells)
    if asked:
        if not (sheet := paper_sheet(room.state, request.seat, time.time()).sheet):
            raise RuleError("There is no round for a paper player just now. Start one first.")
        await room.act(Query(asked, round=sheet.round), request.seat)
    if request.move is not None:
        await room.act(from_plain(request.move, _MOVES), request.seat)
    return paper_sheet(room.state, request.seat, time.time(), asked)
