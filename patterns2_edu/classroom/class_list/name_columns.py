"""Which columns hold the names. A heading is believed only if what is under it agrees."""

from ...game.words import listing
from . import names
from .cells import is_handle
from .columns import Column, ColumnGuess
from .headings import Meaning, formality
from .vocabulary import words_in

_MAX_RIVALS = 12


def name_columns(columns: list[Column]) -> ColumnGuess:
    worded = [each for each in columns if each.mostly(names.could_be_name)]
    headings = {each.heading for each in worded}

    def headed(*meanings: Meaning) -> list[Column]:
        """A second block of names beside the first may be short, and a particle is rare."""
        some = [each for each in columns if each.meaning in meanings]
        some = [each for each in some if any(map(names.could_be_name, each.values))]
        found = [each for each in some if each.heading in headings]
        if not found and Meaning.EITHER not in meanings:
            found = some
        plainest = min((formality(each.heading) for each in found), default=0)
        return [each for each in found if formality(each.heading) == plainest][:_MAX_RIVALS]

    first, last = headed(Meaning.FIRST), headed(Meaning.LAST)
    whole = [each for each in headed(Meaning.WHOLE, Meaning.EITHER) if not each.is_of_standings]
    rivals = [each for each in worded if _may_hold_names(each)][:_MAX_RIVALS]
    if not first + last:
        if whole:
            return _whole(whole, rivals)
        return _by_content(columns, worded, rivals or headed(Meaning.NICKNAME))
    complete = [each for each in whole if _is_complete(each, first + last)]
    either = [each for each in whole if each not in complete]
    if first and either:  # a column of married names, say, is mostly empty
        last = [each for each in last if each in worded]
    if (first or either) and (last or either):
        particle, second = headed(Meaning.PARTICLE), headed(Meaning.SECOND_LAST)
        return _one_of_each(first or either, particle, last or either, second)
    if complete:
        return _whole(complete, rivals)
    guess = _other_half(first + last, rivals, headed(Meaning.NICKNAME))
    if last and guess == ColumnGuess(last) and any(_may_be_given(each) for each in columns):
        return ColumnGuess(last, f"Only family names were found, in {last[0].label}.")
    return guess


def _may_be_given(column: Column) -> bool:
    """Whatever its heading seems to say."""
    is_other = column.meaning in (Meaning.OTHER, Meaning.NOTE, Meaning.STANDING, Meaning.ADULT)
    is_varied = is_other and column.variety > 0.7 and column.mostly(str.istitle)
    return column.meaning is Meaning.FIRST or (is_varied and column.mostly(str.isalpha))


def _is_complete(column: Column, halves: list[Column]) -> bool:
    """Whether a column has whole names, beside others that have halves."""
    is_headed_so = column.meaning is Meaning.WHOLE and column.has_full_names
    return is_headed_so or any(_holds(column, half) for half in halves)


def _may_hold_names(column: Column) -> bool:
    """Whether a column with no heading of names has words that differ from row to row."""
    if column.meaning in (Meaning.ID, Meaning.NUMBER, Meaning.LOGIN):
        return column.has_full_names
    return (
        column.meaning is Meaning.UNKNOWN
        and column.mostly(
            lambda cell: names.is_worded(cell) and not (cell.isascii() and len(cell) < 2)
        )
        and (len(set(column.values)) > 1 or len(column.cells) == 1)
        and not column.is_of_standings
    )


def _holds(whole: Column, part: Column) -> bool:
    """Whether one column's names have the other's in them, with more besides."""
    pairs = zip(whole.cells, part.cells, strict=True)
    within = sum(bool(b) and set(words_in(b)) < set(words_in(a)) for a, b in pairs)
    return within * 2 > len(whole.cells)


def _one_of_each(*parts: list[Column]) -> ColumnGuess:
    chosen = [candidates[0] for candidates in parts if candidates]
    for candidates in parts:
        if len({each.cells for each in candidates}) > 1:
            return ColumnGuess(chosen, _could_be(candidates))
    return ColumnGuess(chosen)


def _whole(candidates: list[Column], rivals: list[Column]) -> ColumnGuess:
    """A column headed `Name` may hold nicknames, or only half of each name."""
    full = [each for each in candidates if each.has_full_names]
    guess = _one_of_each(full or candidates)
    [column] = guess.columns
    rivals = [each for each in rivals if each.variety > 0.7 and not _holds(column, each)]
    fuller = [
        each
        for each in rivals
        if each.has_full_names and (not full or each.meaning is not Meaning.UNKNOWN)
    ]
    beside = [each for each in rivals if abs(each.index - column.index) == 1]
    if guess.doubt:
        return guess
    if len(fuller) == 1 and _holds(fuller[0], column):
        return ColumnGuess(fuller)
    if fuller:
        return ColumnGuess(fuller[:1], _could_be([column, *fuller]))
    halves = [each for each in beside if not full or not each.heading] or (not full and rivals)
    if halves and not halves[0].mostly(is_handle):
        pair = sorted([column, halves[0]], key=lambda each: each.index)
        return ColumnGuess(
            pair, f"{column.label} may be only half of the name, with {halves[0].label}."
        )
    return guess


def _other_half(half: list[Column], rivals: list[Column], nicknames: list[Column]) -> ColumnGuess:
    """One half of the name has a heading that we know, so look for the other by its content."""
    guess = _one_of_each(half)
    [known] = guess.columns
    if guess.doubt:
        return guess
    if complete := [each for each in rivals if _holds(each, known)]:
        return _one_of_each(complete)
    is_last = known.meaning is Meaning.LAST
    varied = [each for each in rivals if each.variety > 0.5 and not each.mostly(is_handle)]
    others = varied or (nicknames if is_last else []) or rivals
    if not others:
        return guess
    others = sorted(others, key=lambda each: abs(each.index - known.index))
    other = others[0]
    pair = [other, known] if is_last else [known, other]
    is_beside = abs(other.index - known.index) == 1 and not other.has_full_names
    # Single words beside surnames are given names. Beside given names, they may be anything.
    if is_last and len(others) == 1 and (other in nicknames or (varied and is_beside)):
        return ColumnGuess(pair)
    wanted = "given names" if is_last else "family names"
    return ColumnGuess(
        pair, f"It is not clear which column has the {wanted} to go with {known.label}."
    )


def _by_content(columns: list[Column], worded: list[Column], rivals: list[Column]) -> ColumnGuess:
    """With no heading to go by, a name is sure only if nothing else could be one."""
    full = [each for each in rivals if each.has_full_names and each.variety > 0.5]
    if len(full) == 1:
        rivals = [
            each
            for each in rivals
            if each in full
            or not (each.variety <= 0.5 or each.mostly(is_handle) or _holds(full[0], each))
        ]
    unheaded = [each for each in worded if each.meaning is Meaning.UNKNOWN]
    likely = rivals or [each for each in unheaded if not each.is_of_standings]
    if len(likely) == 1 or (len(columns) == 1 and not likely):
        return ColumnGuess(likely or columns)
    doubt = "It is not clear which columns hold the name, or in what order."
    return ColumnGuess(full[:1] or likely[:2], doubt)


def _could_be(columns: list[Column]) -> str:
    return f"The name could be in {listing(each.label for each in columns)}."
