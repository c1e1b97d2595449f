"""What is wrong with a lesson file, as fields, so that the editor can say it in its own words."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

from ...game.errors import InputError
from ...game.words import quoted

FaultCode = Literal[
    "", "not chosen", "not earlier", "not later", "grid or puzzle", "level unwritten"
]
"""Names a fault whose sentence the editor replaces with another."""


@dataclass(frozen=True)
class Key:
    """A key that a fault names. `inside` is the path within its value, such as " 2: text"."""

    name: str
    inside: str = ""


@dataclass(frozen=True)
class Section:
    """The part of the file that a fault is in, such as "Step 2", with that step's id."""

    label: str
    step_id: object = None

    def __str__(self) -> str:
        return f"{self.label} ({quoted(self.step_id)})" if self.step_id else self.label


WHOLE_FILE = Section("The lesson file")


@dataclass(frozen=True)
class Fault:
    """One thing to mend. `template` has a `{name}` for each of the `fields`.

    >>> print(Fault("It lacks {key}. Add it.", {"key": Key("ask")}, section=Section("Step 2")))
    Step 2: It lacks `ask`. Add it.
    """

    template: str
    fields: Mapping[str, object] = field(default_factory=dict)
    code: FaultCode = ""
    section: Section | None = None

    def sentence(self, name_key: Callable[[Key], str]) -> str:
        """Return the template filled in, with each key as `name_key` writes it."""
        fields = self.fields.items()
        return self.template.format_map(
            {name: name_key(it) if isinstance(it, Key) else it for name, it in fields}
        )

    def __str__(self) -> str:
        sentence = self.sentence(lambda key: f"`{key.name}{key.inside}`")
        return f"{self.section}: {sentence}" if self.section else sentence


class LessonFileError(InputError):
    """Refuses a lesson file for one `fault`."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(str(fault))
        self.fault = fault

    def __reduce__(self) -> tuple[type["LessonFileError"], tuple[Fault]]:
        return type(self), (self.fault,)  # so that it can come back from a worker process


def fault_of(error: InputError) -> Fault:
    """Return the fault behind any refusal of what a lesson file holds."""
    if isinstance(error, LessonFileError):
        return error.fault
    return Fault("{sentence}", {"sentence": str(error)})


@contextmanager
def in_section(section: Section) -> Iterator[None]:
    """Add the section to any refusal that is raised inside."""
    try:
        yield
    except InputError as error:
        raise LessonFileError(replace(fault_of(error), section=section)) from None
