"""Harmless names for the projector."""

_MANNERS = """
    Bold Brave Bright Calm Clever Cosmic Curious Daring Eager Gentle Golden Jolly Keen Lively
    Lucky Lunar Merry Mighty Nimble Noble Polar Silver Swift
""".split()
_ANIMALS = """
    Badger Condor Crane Dolphin Eagle Falcon Finch Gecko Heron Ibis Jaguar Koala Lark Lynx Marten
    Narwhal Ocelot Otter Owl Panda Penguin Puffin Raven Robin Seal Sparrow Tiger Toucan Wren
""".split()


ALIASES = tuple(f"{manner} {animal}" for manner in _MANNERS for animal in _ANIMALS)


def alias(seat: int) -> str:
    """Return a seat's alias. Both lists have a prime length, so the first 667 seats all differ.

    >>> alias(1), alias(2)
    ('Daring Koala', 'Lucky Raven')
    """
    lap = (seat - 1) // len(ALIASES)
    name = f"{_MANNERS[seat * 7 % len(_MANNERS)]} {_ANIMALS[seat * 11 % len(_ANIMALS)]}"
    return f"{name} {lap + 1}" if lap else name
