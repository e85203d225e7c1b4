"""Intercept and slope on sliders."""

import math
from fractions import Fraction
from typing import NamedTuple

import lsq
from lsq.arithmetic import as_float, as_fraction
from lsq.drawing import Frame, frame, marks, padded
from lsq.drawing.frame import Mark
from lsq.drawing.labels import placed
from lsq.drawing.scale import round_step
from lsq.figures import layout
from lsq.figures.layout import Track
from lsq.figures.records import Action, Setup, View
from lsq.rounding import to_digits


class State(NamedTuple):
    intercept: float
    slope: float


class Scene(NamedTuple):
    setup: Setup
    axes: Frame
    dots: Mark
    intercept: Track
    slope: Track
    first: State


def prepare(setup: Setup) -> Scene:
    xs, ys = [0.0, *(setup.x or [9])], [0.0, *(setup.y or [9])]
    given = setup.options
    if len(set(setup.x)) > 1:
        ys.append(lsq.fit(setup.x, setup.y).intercept)
    ys.append(given.get("intercept", 0))
    if not setup.x and "slope" in given:
        ys.append(given.get("intercept", 0) + given["slope"] * 9)
    (left, right), (low, high) = padded(xs), padded(ys, 0.1)
    x_range = min(left, -right / 12), right
    y_range = min(low, -high / 5), high
    axes = layout.under_rows(frame(x_range, y_range, setup.x_label, setup.y_label, height=240), 1)
    steepest = max(2 * (high - low) / (right - left), 1.25 * abs(given.get("slope", 0)))
    heights, slopes = layout.round_stops(*y_range, 80), layout.round_stops(-steepest, steepest, 120)
    first = State(
        given.get("intercept", heights.nearest(low + (high - low) / 4)),
        given.get("slope", slopes.nearest(steepest / 5)),
    )
    return Scene(
        setup,
        axes,
        marks.points(axes, setup.x, setup.y),
        Track("intercept", "Intercept", heights, axes.height),
        Track("slope", "Slope", slopes, axes.height + layout.TRACK_HEIGHT),
        first,
    )


def start(scene: Scene) -> State:
    return scene.first


def act(scene: Scene, state: State, action: Action) -> State:
    return State(
        scene.intercept.after(state.intercept, action), scene.slope.after(state.slope, action)
    )


def view(scene: Scene, state: State) -> View:
    axes, line = scene.axes, lsq.Line(slope=state.slope, intercept=state.intercept)
    intercept, slope = to_digits(state.intercept, 12), to_digits(state.slope, 12)
    left, run = _run(axes, line)
    rise = run * line.exact.slope
    corners = [(as_float(x), line.predict(x)) for x in (left, left + run)]
    run_text, rise_text = to_digits(run, 12), to_digits(rise, 12)
    moving = marks.together(
        marks.triangle(axes, corners[0], corners[1], f"run {run_text}", f"rise {rise_text}"),
        marks.line(axes, line.predict),
        marks.diamond(axes, (0, state.intercept), f"intercept {intercept}"),
    )
    zeros = [((0, axes.y.low), (0, axes.y.high)), ((axes.x.low, 0), (axes.x.high, 0))]
    change = f"{'rises' if rise > 0 else 'falls'} by {to_digits(abs(rise), 12)}"
    ink = [*moving.ink, *scene.dots.ink[: layout.MOST_MOVING]]
    setup = scene.setup
    subject = f"Graph of {setup.y_label} against {setup.x_label}"
    return View(
        axes.height,
        [
            axes.backdrop + marks.segments(axes, zeros, "axis").svg + scene.dots.svg,
            moving.svg,
            placed(moving.labels, ink, axes.bounds),
            layout.captions(("line", repr(line))),
        ],
        f"{layout.scatterplot(setup) if setup.x else subject}, with a line and its slope triangle.",
        f"{line}. At x = 0 the line's height is {intercept}. Over a run of {run_text} it "
        f"{change if rise else 'stays level'}, so the slope is {rise_text} ÷ {run_text} = {slope}.",
        "Drag a slider, or select it and use the arrow keys.",
        [
            scene.intercept.handle(state.intercept, intercept),
            scene.slope.handle(state.slope, slope),
        ],
        tracks=[scene.intercept.drawn(intercept), scene.slope.drawn(slope)],
    )


def _run(axes: Frame, line: lsq.Line) -> tuple[Fraction, Fraction]:
    """Where the triangle starts, and its run: the first round choice that stays in view."""
    usual = round_step(as_fraction(axes.x.high - axes.x.low) / 6)
    for run in (usual, usual / 2, usual / 4):
        multiples = range(math.ceil(axes.x.low / run), math.floor(axes.x.high / run))
        for left in (run * i for i in sorted(multiples, key=lambda i: abs(i - 1.1))):
            if all(axes.y.low <= line.predict(x) <= axes.y.high for x in (left, left + run)):
                return left, run
    return Fraction(0), usual
