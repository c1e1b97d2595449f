"""A module for each of the five things that always hold. See docs/developers/architecture.md."""


class Broken(AssertionError):
    """One of the five does not hold. `rule` says which."""

    def __init__(self, rule, detail):
        super().__init__(f"{rule}: {detail}")
        self.rule = rule


def expect(rule, what, found, wanted):
    if found != wanted:
        raise Broken(rule, f"{what} is {found!r}, and should be {wanted!r}.")
