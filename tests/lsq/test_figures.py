"""The figures, driven by the messages that the page sends."""

import json
import math
import re
import subprocess
import sys
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st

import lsq
from lsq import figures
from lsq.figures.surface import contour
from lsq.site.messages import respond

SIX = [1, 2, 3, 4, 5, 6], [2, 2.5, 4, 4.5, 6, 6.5]
HOURS = [1, 3, 5, 7, 9], [2, 4, 5, 7, 8]
CARS = (
    [1, 1, 3, 4, 4, 5, 5, 6, 7, 7, 8, 8, 10, 10, 13],
    [14, 13, 13, 10, 10, 9, 9, 7, 7, 8, 7, 6, 5, 4, 3],
)
MAKERS = [getattr(figures, name) for name in figures.__all__ if name != "Figure"]


class Reader:
    def __init__(self, figure):
        self.setup = figure.live["setup"]
        self.view = json.loads(json.dumps(figure.live))

    def do(self, verb, name="", x=0, y=0):
        actions = [{"do": verb, "name": name, "x": x, "y": y}]
        request = {"action": "figure", "setup": self.setup, "state": self.view["state"]}
        reply = respond(request | {"actions": actions}, None)
        self.view = json.loads(json.dumps(reply, allow_nan=False))
        return self.view["words"]

    def handle(self, name):
        return next(handle for handle in self.view["handles"] if handle["name"] == name)

    def marks(self, kind):
        root = ElementTree.fromstring(f"<svg>{''.join(self.view['layers'])}</svg>")
        return [mark.attrib for mark in root.iter() if mark.get("class") == kind]

    def slopes(self):
        return np.array(json.loads(self.view["state"])[0])


def numbers_after(phrase, words):
    found = re.findall(r"−?\d+\.?\d*", words.split(phrase)[1].replace(",", ""))
    return [float(number.replace("−", "-")) for number in found]


def ols(x, y):
    return sm.OLS(y, sm.add_constant(np.array(x, float))).fit()


def test_figures_are_loaded_only_when_used():
    code = "import lsq, sys; assert 'lsq.figures' not in sys.modules; lsq.figures.bands"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_sliders_set_the_line_and_its_triangle():
    reader = Reader(figures.slope_and_intercept(slope=0.5, intercept=2))
    reader.do("nudge", "intercept", x=5)
    words = reader.do("nudge", "slope", y=-15)
    assert words.startswith("ŷ = 3 − 0.25x.")
    assert "Over a run of 2 it falls by 0.5" in words
    left, level, *_ = reader.handle("slope")["within"]
    reader.do("tap", x=left, y=level)
    assert reader.handle("slope")["value"] == reader.handle("slope")["least"]
    assert reader.handle("intercept")["value"] == 3


def test_drag_the_line_reaches_0_375_in_steps_and_0_34_without():
    reader = Reader(figures.drag_the_line(*SIX))
    x, y = map(np.array, SIX)
    steps = np.arange(reader.handle("left")["least"], reader.handle("left")["most"] + 0.1, 0.25)
    totals = {(a, b): sum((y - a - (b - a) * (x - 1) / 5) ** 2) for a, b in product(steps, steps)}
    assert min(totals, key=totals.get) == (1.75, 6.75)

    reader.do("nudge", "left", y=-10)
    assert "ŷ = 0.75 + x. The squares' total area is 0.375." in reader.do("nudge", "right", y=10)
    assert "Your best so far is 0.375." in reader.do("nudge", "right", y=1)
    assert "ŷ = 0.9 + 0.96x and 0.34)" in reader.do("press", "reveal")

    reader.do("press", "steps")
    reader.do("nudge", "left", y=11)
    assert "area is 0.3429. That is your best" in reader.do("nudge", "right", y=-36)  # 12/35
    reader.do("press", "steps")
    assert [reader.handle(end)["value"] for end in ("left", "right")] == [1.75, 6.75]


def test_the_three_totals_and_true_squares():
    reader = Reader(figures.drag_the_line(*SIX))
    gaps = [2.25, 1.75, 0.25, 0.25, 1.75, 2.25]
    handle = reader.handle("left")
    unit = (handle["within"][3] - handle["within"][1]) / (handle["most"] - handle["least"])
    for side in ("width", "height"):
        sides = [float(box[side]) for box in reader.marks("square") if float(box["y"]) > 70]
        assert sides == pytest.approx([unit * gap for gap in gaps], abs=0.06)
    assert "total is 0." in reader.do("press", "signed")
    assert "length is 8.5." in reader.do("press", "absolute")
    assert "area is 16.38." in reader.do("press", "reset")


@pytest.mark.parametrize(("shift", "pivot"), [(0, 0), (2000, 2004)])
def test_every_line_on_a_contour_has_its_sse(shift, pivot):
    x, y = np.array(HOURS[0]) + shift, np.array(HOURS[1])
    for height, slope in contour(lsq.fit(x, y), pivot, 10):
        assert sum((y - height - slope * (x - pivot)) ** 2) == pytest.approx(10)


def test_contours_are_evenly_spaced():
    view = Reader(figures.sse_surface([1, 2, 3, 4, 5], [7, 11, 13, 13, 16])).view
    levels = re.findall(r'class="paper"[^>]*><text[^>]*>([\d.]+)<', view["layers"][0])
    # The least SSE is 4, and a contour's width goes as the root of its height above that.
    steps = np.diff(np.sqrt(np.array(levels, float) - 4))
    assert len(steps) == 5
    assert max(steps) < 1.25 * min(steps)


def test_the_excess_over_the_least_sse_is_exact():
    reader = Reader(figures.sse_surface(*HOURS))
    reader.do("nudge", "marker", x=-44)
    assert "That is 5.1 above" in reader.do("nudge", "marker", y=40)  # 5.4 - 0.3 in floats is more


def test_a_short_gaps_label_clears_the_handle_beside_it():
    reader = Reader(figures.drag_the_line(*HOURS, gaps="signed", step=0.2))
    reader.do("nudge", "left", y=-14)  # to 2.4, just above the first point
    assert float(reader.marks("note")[0]["y"]) > reader.handle("left")["place"][1] + 36


def test_the_map_and_the_line_move_each_other():
    reader = Reader(figures.sse_surface(*HOURS))
    assert "ŷ = 5.2 has SSE = 22.8" in reader.view["words"]
    reader.do("nudge", "marker", x=-44)
    assert "ŷ = 3 + 0.4x has SSE = 5.4" in reader.do("nudge", "marker", y=40)
    assert [reader.handle(end)["value"] for end in ("left", "right")] == [3.4, 6.6]
    reader.do("nudge", "right", y=16)
    assert reader.handle("marker")["text"] == "intercept 2.9, slope 0.5"
    assert "ŷ = 1.45 + 0.75x has SSE = 0.3. This is the lowest" in reader.do("press", "lowest")


def test_a_moved_point_agrees_with_statsmodels():
    reader = Reader(figures.move_points(*CARS))
    words = reader.do("nudge", "15", y=60)
    x, y = CARS[0], [*CARS[1][:-1], reader.handle("15")["value"]]
    assert y[-1] == 9
    model, influence = ols(x, y), ols(x, y).get_influence()
    expected = model.resid[-1], influence.hat_matrix_diag[-1], influence.cooks_distance[0][-1]
    assert numbers_after("has residual", words)[:3] == pytest.approx(expected, rel=0.02)
    assert numbers_after("r ≈", words)[0] == pytest.approx(np.corrcoef(x, y)[0, 1], abs=5e-4)
    without = abs(ols(x[:-1], y[:-1]).params)
    assert numbers_after("Without it", words)[:2] == pytest.approx(without, abs=5e-4)


def test_influence_can_wait_for_its_chapter():
    figure = figures.move_points(*CARS, chosen=14, influence=False)
    assert not re.search("leverage|Cook|influence|halo|line-2", figure.still.svg)
    residual = numbers_after("has residual", figure.words)[0]
    assert residual == pytest.approx(abs(ols(*CARS).resid[14]), rel=0.01)


def test_a_slightly_crooked_drag_changes_only_y():
    reader = Reader(figures.move_points(*CARS))
    x, y = reader.handle("15")["place"]
    assert "ringed at (13, " in reader.do("drag", "15", x + 4, y - 60)
    assert "ringed at (13, " not in reader.do("drag", "15", x + 12, y - 60)


def test_adding_and_removing_points_down_to_no_line():
    reader = Reader(figures.move_points([1, 2, 3], [1, 3, 2]))
    left, top, *_ = reader.handle("1")["within"]
    assert reader.do("tap", x=left + 20, y=top + 20).startswith("4 points")
    assert reader.do("press", "add").startswith("5 points")
    for _ in range(9):
        words = reader.do("press", "remove")
    assert words.startswith("2 points give ŷ = −1 + 2x")
    assert "Cook's distance undefined" in words
    assert "no line can be fitted" in reader.do("drag", "2", *reader.handle("1")["place"])
    assert reader.do("press", "reset").startswith("3 points")


def test_points_are_numbered_without_gaps():
    reader = Reader(figures.move_points(*SIX))
    reader.do("remove", "2")
    assert re.match(r"6 points give .* Point 6, ringed", reader.do("press", "add"))
    assert [handle["label"][-1] for handle in reader.view["handles"]] == list("123456")


def test_among_many_points_a_tap_chooses_one():
    few = figures.move_points(range(100), [i * i % 37 for i in range(100)], chosen=40)
    reader = Reader(figures.move_points(range(100), [i * i % 37 for i in range(100)], chosen=0))
    reader.do("tap", "", *few.live["handles"][0]["place"])
    assert [handle["label"] for handle in reader.view["handles"]] == ["Point 41", "Ringed point"]


def test_among_many_points_a_slider_chooses_from_left_to_right_and_keeps_the_keyboard():
    reader = Reader(figures.move_points(range(100, 0, -1), [i % 7 for i in range(100)], chosen=0))
    assert "Point 100, ringed at (1, 1)" in reader.do("nudge", "which", y=-1e6)
    assert "Point 90, ringed at (11, 5)" in reader.do("nudge", "which", x=10)
    assert reader.handle("which")["text"] == "11 of 100 from the left"
    assert not reader.view["focus"]
    reader.do("press", "add")
    assert reader.view["focus"] == "101"


def test_the_slider_steps_through_points_that_coincide():
    reader = Reader(figures.move_points([i % 2 for i in range(100)], [0] * 100, chosen=0))
    for rank, number in [(2, 3), (3, 5), (4, 7)]:
        assert f"Point {number}, ringed" in reader.do("nudge", "which", x=1)
        assert reader.handle("which")["text"] == f"{rank} of 100 from the left"


def test_points_added_beyond_the_most_handles_can_all_be_reached():
    reader = Reader(figures.move_points(range(60), [i % 7 for i in range(60)]))
    for _ in range(5):
        reader.do("press", "add")
    assert reader.view["handles"][-1]["name"] == "65"
    reader.do("focus", reader.view["handles"][0]["name"])
    assert reader.view["handles"][0]["name"] == "1"


def test_a_tap_moves_the_nearer_end_of_the_line_as_a_drag_would():
    tapped, dragged = Reader(figures.drag_the_line(*SIX)), Reader(figures.drag_the_line(*SIX))
    start, (x, y) = tapped.view["words"], tapped.handle("right")["place"]
    assert tapped.do("tap", "", x - 60, y - 50) == dragged.do("drag", "right", x, y - 50) != start


def test_a_sample_of_the_squares_keeps_the_largest():
    y = [i % 2 for i in range(1000)]
    y[501] = 9
    shapes = Reader(figures.drag_the_line(range(1000), y)).marks("square")
    sides = re.findall(r"h([\d.]+)v", "".join(shape.get("d", "") for shape in shapes))
    assert 100 < len(sides) < 200
    assert max(map(float, sides)) > 150


def test_both_intervals_agree_with_statsmodels():
    reader = Reader(figures.bands(*CARS, at=6))
    reader.do("nudge", "level", x=-15)
    words = reader.do("nudge", "x", x=40)
    expected = ols(*CARS).get_prediction([1, 14])
    for phrase, new_case in (("for the mean is", False), ("one new case is", True)):
        ends = expected.conf_int(obs=new_case, alpha=0.2)[0]
        assert numbers_after(phrase, words)[:2] == pytest.approx(ends, abs=5e-4)
    assert "80% confidence" in words
    assert "outside the data" in words


def test_each_interval_ends_on_the_edge_of_its_band():
    reader = Reader(figures.bands(*CARS, at=10, level=0.8))
    for kind, bar in zip(("band-2", "band"), reader.marks("bar-2"), strict=True):
        outline = np.array([p.split(",") for p in reader.marks(kind)[0]["points"].split()], float)
        lower, x = outline[: len(outline) // 2], float(bar["x"]) + float(bar["width"]) / 2
        bottom = float(bar["y"]) + float(bar["height"])
        assert np.interp(x, *lower.T) == pytest.approx(bottom, abs=0.25)


def test_repeated_samples_vary_by_the_standard_error():
    reader, model = Reader(figures.repeated_samples(*CARS, times=1000)), ols(*CARS)
    words = reader.do("press", "1000")
    slopes = reader.slopes()
    assert len(set(slopes)) == 2000
    assert slopes.mean() == pytest.approx(model.params[1], abs=4 * model.bse[1] / math.sqrt(2000))
    assert slopes.std() == pytest.approx(model.bse[1], rel=0.06)
    assert numbers_after("deviation of", words)[0] == pytest.approx(slopes.std(ddof=1), abs=1e-4)


def test_shuffles_approach_the_exact_permutation_test():
    reader = Reader(figures.shuffles([1, 2, 3, 4, 5], [1, 3, 2, 5, 4], times=1000))
    for _ in range(12):
        words = reader.do("press", "1000")
    assert " of 10,000 shuffles" in words
    assert numbers_after("p ≈", words)[0] == pytest.approx(16 / 120, abs=0.012)
    assert [button["enabled"] for button in reader.view["buttons"]] == [False] * 4 + [True]
    assert "no shuffles yet" in reader.do("press", "clear")


def test_the_bootstrap_gives_percentiles_and_shows_its_latest_draw():
    reader = Reader(figures.bootstrap(*CARS, times=500))
    words = reader.do("press", "1")
    ends = np.percentile(reader.slopes(), [2.5, 97.5])
    assert numbers_after("run from", words)[:2] == pytest.approx(ends, abs=1e-3)
    assert numbers_after("has slope", words)[0] == pytest.approx(reader.slopes()[-1], abs=1e-3)


@pytest.mark.parametrize("make", MAKERS)
def test_the_still_picture_stands_alone_and_labels_stay_text(make):
    label = '<script>"&'
    root = ElementTree.fromstring(make(*CARS, x_label=label, y_label=label)._repr_svg_())
    assert label in root.get("aria-label")
    assert label in root.itertext()
    assert not [mark for mark in root.iter() if mark.get("class") == "rail"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: figures.drag_the_line([1, 2], [1]), "Each x needs its own y"),
        (lambda: figures.drag_the_line(*SIX, gaps="cubed"), "gaps should be"),
        (lambda: figures.drag_the_line(*SIX, step=0), "step should be more than 0"),
        (lambda: figures.bands(*SIX, level=95), "level=0.95"),
        (lambda: figures.bands([1, 2], [1, 3]), "need a third"),
        (lambda: figures.move_points(*SIX, chosen=6), "from 0 to 5"),
        (lambda: figures.shuffles(*SIX, times=-1), "times should be"),
        (lambda: figures.sse_surface(range(20_001), range(20_001)), "20,000 points at most"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(lsq.LsqError, match=message):
        call()


def columns(n, unique):
    whole = st.lists(st.integers(-20, 20), min_size=n, max_size=n, unique=unique)
    parts = st.tuples(whole, st.sampled_from([0, 0, 2000, -(10**6)]), st.integers(-7, 7))
    return parts.map(lambda p: [float(f"{value + p[1]}e{p[2]}") for value in p[0]])


@pytest.mark.parametrize("make", MAKERS)
@settings(derandomize=True, deadline=None, max_examples=25)
@given(data=st.data(), n=st.integers(3, 8))
def test_any_data_and_any_actions_keep_the_handles_in_the_picture(make, data, n):
    reader = Reader(make(data.draw(columns(n, True)), data.draw(columns(n, False))))
    for _ in range(6):
        view = reader.view
        places = st.integers(-100, 700)
        moves = [("tap", "", places)]
        moves += [("press", b["name"], st.just(0)) for b in view["buttons"] if b["name"] != "1000"]
        for handle in view["handles"]:
            moves += [("drag", handle["name"], places), ("remove", handle["name"], st.just(0))]
            moves += [("nudge", handle["name"], st.sampled_from([-1e6, -1, 0, 1, 1e6]))]
        verb, name, amounts = data.draw(st.sampled_from(moves))
        reader.do(verb, name, data.draw(amounts), data.draw(amounts))
        assert not re.search(r"\b(nan|inf)\b", str(reader.view))
        assert reader.view["height"] == view["height"]
        assert len(reader.view["layers"]) == len(view["layers"])
        for handle in reader.view["handles"]:
            assert handle["least"] <= handle["value"] <= handle["most"]
            assert 0 <= handle["place"][0] <= view["width"]
            assert 0 <= handle["place"][1] <= view["height"]
