"""Drag, add and remove points, and watch the fit follow."""

import math
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import lsq
from lsq import diagnostics
from lsq.arithmetic import as_fraction
from lsq.drawing import Frame, frame, marks, padded, svg
from lsq.drawing.marks import Point
from lsq.drawing.scale import Scale, round_step
from lsq.figures import layout
from lsq.figures.layout import Stops
from lsq.figures.records import RESET, Action, Button, Handle, Setup, View
from lsq.rounding import stated, to_digits

MOST_HANDLES = 60  # with more points, a slider or a tap chooses the one that has a handle
FEWEST_POINTS = 2
_TICK_WIDTH = 36  # the same for both panels, so that each residual is under its point
_TAP_REACH = 10
_STICKY_REACH = 6


class State(NamedTuple):
    changes: dict[str, list[float] | None]
    """By each point's name: where it has been moved or added, or None if it was removed."""
    chosen: str
    by_slider: bool = False
    """Whether the slider chose the point, and so should keep the keyboard."""


class Scene(NamedTuple):
    setup: Setup
    fit: lsq.Fit
    points: dict[str, Point]
    axes: Frame
    xs: Stops
    ys: Stops
    influence: bool


def prepare(setup: Setup) -> Scene:
    fit = lsq.fit(setup.x, setup.y)
    x_range, y_range = padded(setup.x, 0.3), padded(setup.y, 0.3)
    axes = frame(x_range, y_range, setup.x_label, setup.y_label, height=220, tick_width=_TICK_WIDTH)
    points = {str(number): point for number, point in enumerate(zip(fit.x, fit.y, strict=True), 1)}
    stops = layout.round_stops(*x_range, 200), layout.round_stops(*y_range, 200)
    influence = setup.options["shows"] == "influence"
    return Scene(setup, fit, points, layout.under_rows(axes, 2 + influence), *stops, influence)


def start(scene: Scene) -> State:
    # A point whose leverage is 1 has no distance, and sets the slope by itself.
    distances = [math.inf if d is None else d for d in _cooks_distances(scene.fit)]
    n, chosen = len(distances), scene.setup.options.get("chosen", distances.index(max(distances)))
    if chosen % 1 or not -n <= chosen < n:
        raise lsq.LsqError(f"chosen should be a point's position, from 0 to {n - 1}.")
    return State({}, str(int(chosen) % n + 1))


def act(scene: Scene, state: State, action: Action) -> State:
    points, axes = _points(scene, state), scene.axes
    if len(scene.points) > MOST_HANDLES:
        rank, chooser = _chooser(scene, points, state.chosen)
        if (wanted := round(chooser.after(rank, action))) != rank:
            order = sorted(points, key=points.__getitem__)
            return State(state.changes, order[wanted - 1], by_slider=True)
        state = state._replace(by_slider=state.by_slider and action.name == chooser.name)
    if action.name in points:
        state = state._replace(chosen=action.name)
        x, y = points[action.name]
        if action.do == "nudge":
            return _put(state, scene.xs.nudged(x, action.x), scene.ys.nudged(y, action.y))
        if action.do == "drag":
            return _put(state, *_dragged_to(scene, action))
    if action.name == "remove" or (action.do == "remove" and action.name in points):
        return _removed(state, list(points))
    fresh = state._replace(chosen=str(max([len(scene.points), *map(int, state.changes)]) + 1))
    if action.name == "add":
        # Spread along the top, so that one new point does not hide the last.
        x = axes.x.low + (axes.x.high - axes.x.low) * (0.1 + int(fresh.chosen) * 0.618 % 0.8)
        return _put(fresh, scene.xs.nearest(x), scene.ys.nearest(axes.y.value_at(axes.y.end + 22)))
    if layout.tapped(axes, action):
        distance, name = min(
            (math.hypot(axes.x(x) - action.x, axes.y(y) - action.y), name)
            for name, (x, y) in points.items()
        )
        if distance <= _TAP_REACH:
            return state._replace(chosen=name)
        return _put(fresh, *_dragged_to(scene, action))
    return state


def view(scene: Scene, state: State) -> View:
    points, axes = _points(scene, state), scene.axes
    xs, ys = [x for x, _ in points.values()], [y for _, y in points.values()]
    names = list(points)
    at = names.index(state.chosen)
    dots, without = _others(axes, (*xs[:at], *xs[at + 1 :]), (*ys[:at], *ys[at + 1 :]))
    fit = _fit(xs, ys)
    residuals = fit.residuals if fit else []
    lower = _residual_axes(scene, residuals)
    moving = marks.rings(axes, [xs[at]], [ys[at]]).svg + marks.points(axes, [xs[at]], [ys[at]]).svg
    if fit:
        if scene.influence:
            distances = _cooks_distances(fit)
            rows, words = _influence(fit, without, at, distances)
            moving += marks.line(axes, without.predict, "line-2").svg if without else ""
        else:
            distances = []
            rows, words = _results(fit, at)
        moving += marks.line(axes, fit.predict).svg
        moving += _residual_plot(lower, xs, residuals, distances, at)
    else:
        words = "Every point has the same x, so no line can be fitted. Move one sideways."
        rows = [("", "No line: every point has the same x")]
    key = ("halo", "Larger halo: more influence") if scene.influence else ("", "The residuals")
    is_crowded, tracks = len(scene.points) > MOST_HANDLES, []
    # If the reader adds many points, the handles are the ringed point's neighbours in the list.
    first = max(0, min(at - MOST_HANDLES // 2, len(points) - MOST_HANDLES))
    held = [at] if is_crowded else range(len(names))[first : first + MOST_HANDLES]
    handles = [_handle(axes, names[row], row + 1, points[names[row]]) for row in held]
    if is_crowded:
        rank, chooser = _chooser(scene, points, state.chosen)
        text = f"{rank:,} of {len(points):,} from the left"
        handles.append(chooser.handle(rank, text))
        tracks.append(chooser.drawn(text))
    how = "Ring a point by a tap or with the slider, then drag it" if is_crowded else "Drag a point"
    return View(
        lower.height,
        [
            axes.backdrop + layout.captions(key, top=axes.height),
            lower.backdrop,
            dots,
            moving + layout.captions(*rows),
        ],
        f"Scatterplot of {scene.setup.y_label} against {scene.setup.x_label}, with the "
        "least-squares line, above its residual plot.",
        words,
        f"{how}, or use the arrow keys. Tap an empty place to add one."
        + layout.sample_note(len(xs)),
        handles,
        [
            Button("add", "Add a point"),
            Button("remove", "Remove the ringed point", enabled=len(xs) > FEWEST_POINTS),
            RESET,
        ],
        tracks,
        focus="" if state.by_slider else state.chosen,
    )


def _chooser(scene: Scene, points: dict[str, Point], name: str) -> tuple[int, layout.Track]:
    """A point's rank from the left, and the slider that runs through the ranks."""
    places, own = list(points.values()), points[name]
    twins = places[: list(points).index(name)].count(own)
    rank = 1 + twins + sum(map(own.__gt__, places))
    stops, top = Stops(1, len(points), Fraction(1)), _residual_axes(scene, []).height
    return rank, layout.Track("which", "Ringed point", stops, top)


def _points(scene: Scene, state: State) -> dict[str, Point]:
    points = scene.points.copy()
    for name, place in state.changes.items():
        if place:
            points[name] = place[0], place[1]
        else:
            points.pop(name, None)
    return points


def _dragged_to(scene: Scene, action: Action) -> Point:
    """A point keeps its first x or y while it is near it, so that a shaky hand changes just one."""
    axes = scene.axes
    x, y = scene.xs.after(0, action, axes.x), scene.ys.after(0, action, axes.y)
    first_x, first_y = scene.points.get(action.name, (x, y))
    return (
        first_x if abs(axes.x(first_x) - action.x) < _STICKY_REACH else x,
        first_y if abs(axes.y(first_y) - action.y) < _STICKY_REACH / 2 else y,
    )


def _put(state: State, x: float, y: float) -> State:
    return state._replace(changes=state.changes | {state.chosen: [x, y]})


def _removed(state: State, names: list[str]) -> State:
    if len(names) <= FEWEST_POINTS:
        return state
    at = names.index(state.chosen)
    return State(state.changes | {state.chosen: None}, names[at - 1 if at else 1])


def _fit(xs: Sequence[float], ys: Sequence[float]) -> lsq.Fit | None:
    return lsq.fit(xs, ys) if min(xs) < max(xs) else None


@lru_cache(maxsize=1)
def _others(axes: Frame, xs: Sequence[float], ys: Sequence[float]) -> tuple[str, lsq.Fit | None]:
    """The dots and the fit of all but the ringed point, which stay the same while it is dragged."""
    return marks.points(axes, xs, ys).svg, _fit(xs, ys)


def _cooks_distances(fit: lsq.Fit) -> list[float | None]:
    with suppress(lsq.LsqError):  # undefined without scatter about the line
        return diagnostics.cooks_distance(fit.exact)
    return [None] * fit.n


def _results(fit: lsq.Fit, at: int, more: str = "") -> tuple[list[tuple[str, str]], str]:
    """The rows above the plot, and the same in sentences. `more` is about the ringed point."""
    r = stated("r", fit.r, 3) if fit.exact.syy else "r undefined"
    place = f"({to_digits(fit.x[at], 7)}, {to_digits(fit.y[at], 7)})"
    residual = f"residual {to_digits(fit.residuals[at], 3)}"
    equation = fit.equation
    rows = [("line", f"{equation}, {r}"), ("highlight", f"{place}: {more or residual}")]
    return rows, (
        f"{fit.n:,} points give {equation}, with {r}. "
        f"Point {at + 1}, ringed at {place}, has {residual}{f', {more}' if more else ''}."
    )


def _influence(
    fit: lsq.Fit, without: lsq.Fit | None, at: int, distances: list[float | None]
) -> tuple[list[tuple[str, str]], str]:
    """The results, with how much the ringed point matters to them."""
    leverage = to_digits(fit.exact.leverage_at(as_fraction(fit.x[at])), 2)
    own, other = distances[at], without.equation if without else "no line"
    distance = "undefined" if own is None else to_digits(own, 2)
    rows, words = _results(fit, at, f"leverage {leverage}, Cook's distance {distance}")
    rows.append(("line-2", f"Without that point: {other}"))
    words += f" Without it: {other}."
    if None not in distances:
        most = distances.index(max(each or 0 for each in distances))
        words += f" Point {most + 1} has the most influence."
    return rows, words


def _residual_axes(scene: Scene, residuals: list[float]) -> Frame:
    """The scale changes in a few large jumps, so that it holds still while a point moves."""
    y = scene.axes.y
    least = max(1.15 * max(map(abs, residuals), default=0), (y.high - y.low) / 12)
    reach = float(round_step(as_fraction(least)))
    return _lower_frame(scene.axes.x, reach, scene.setup.x_label, scene.axes.height)


@lru_cache(maxsize=16)
def _lower_frame(x: Scale, reach: float, x_label: str, top: float) -> Frame:
    ranges = (x.low, x.high), (-reach, reach)
    axes = frame(*ranges, x_label, "Residual", height=110, tick_width=_TICK_WIDTH)
    axes = layout.under_rows(axes, 1, top)
    return axes._replace(backdrop=axes.backdrop + marks.line(axes, lambda _: 0).svg)


def _residual_plot(
    axes: Frame, xs: list[float], residuals: list[float], distances: list[float | None], at: int
) -> str:
    sizes = {row: d for row, d in enumerate(distances) if d and d > 0.03}
    halos = [
        f'cx="{axes.x(xs[row]):.1f}" cy="{axes.y(residuals[row]):.1f}" '
        f'r="{4 + min(18, 12 * math.sqrt(distance)):.1f}"'
        for row, distance in sizes.items()
    ]
    shown = layout.thinned(residuals, xs, residuals)
    if len(shown[0]) < len(xs):
        shown = [
            [*sample, *(column[row] for row in (at, *sizes))]
            for sample, column in zip(shown, (xs, residuals), strict=True)
        ]
    return (
        svg.group("circle", "halo", halos)
        + marks.moving_points(axes, *shown).svg
        + marks.rings(axes, [xs[at]], [residuals[at]]).svg
    )


@lru_cache(maxsize=2 * MOST_HANDLES)
def _handle(axes: Frame, name: str, number: int, point: Point) -> Handle:
    x, y = point
    place, text = (axes.x(x), axes.y(y)), f"x {x:.12g}, y {y:.12g}".replace(" -", " −")
    low, high = axes.y.low, axes.y.high
    return Handle(name, f"Point {number}", place, axes.bounds, y, low, high, text, "point")
