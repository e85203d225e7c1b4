"""What a figure is made from, what the reader does to it, and what it shows."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from lsq.drawing.labels import Box, Place


class Setup(NamedTuple):
    """The call that made a figure. `kind` names the module that runs it."""

    kind: str
    x: list[float]
    y: list[float]
    x_label: str
    y_label: str
    options: dict[str, Any]


class Action(NamedTuple):
    """Something done to the handle or button called `name`.

    For a drag, or a tap on the picture, `x` and `y` are a place in the viewBox. For a nudge from
    the keyboard they count steps to the right and upwards.
    """

    do: Literal["drag", "nudge", "focus", "remove", "tap", "press"]
    name: str = ""
    x: float = 0
    y: float = 0


class Handle(NamedTuple):
    """A slider at a `place` in the picture, which can be dragged `within` a box."""

    name: str
    label: str
    place: Place
    within: Box
    value: float
    least: float
    most: float
    text: str
    look: Literal["knob", "point"] = "knob"


class Button(NamedTuple):
    """`pressed` is None unless it is a switch. Neighbours with one `group` are shown together."""

    name: str
    label: str
    pressed: bool | None = None
    enabled: bool = True
    group: str = ""


RESET = Button("reset", "Reset")


class View(NamedTuple):
    """A figure at one moment.

    `layers` are SVG, back to front. The page skips those that stay the same, and is quickest with
    those whose marks only move, so marks that come and go are best kept apart. `tracks` are the
    sliders' rails, which go below `height` and are left out of the still picture. `description`
    says what is drawn, and `words` gives the result.
    """

    height: float
    layers: Sequence[str]
    description: str
    words: str
    hint: str
    handles: Sequence[Handle] = ()
    buttons: Sequence[Button] = (RESET,)
    tracks: Sequence[str] = ()
    focus: str = ""
    """The handle that takes the keyboard if one has just been added or removed."""
