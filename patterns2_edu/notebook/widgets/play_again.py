"""The line and the button under a cell whose moves were not made."""

from collections.abc import Callable

import ipywidgets
from IPython.display import display


def show_button(line: str, label: str, play: Callable[[], None]) -> None:
    """Show the line, and a button that calls `play` once and shows its output in the same place."""
    button, output = ipywidgets.Button(description=label), ipywidgets.Output()
    both = ipywidgets.VBox([button, output])

    def pressed(_: object) -> None:
        if button in both.children:  # or this is a second tap
            both.children = [output]
            with output:
                print("You pressed the button, so the box runs again now.")
                play()

    button.on_click(pressed)
    print(line)
    words = "To play it on purpose, copy it into a new box."
    display({**both._repr_mimebundle_(), "text/plain": words}, raw=True)
