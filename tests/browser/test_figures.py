"""The figures, by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from lsq import figures
from tests.browser.reader import press, type_code

SIX = [1, 2, 3, 4, 5, 6], [2, 2.5, 4, 4.5, 6, 6.5]
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
BEST_IN_STEPS = "ŷ = 0.75 + x. The squares' total area is 0.375."


def handle(figure, name):
    return figure.get_by_role("slider", name=name)


def middle(element):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pixels_per_unit(figure):
    """From the heights of the first and last points, which are at 2 and 6.5."""
    points = figure.locator("circle.point")
    return (points.first.bounding_box()["y"] - points.last.bounding_box()["y"]) / 4.5


def drag(element, down):
    x, y = middle(element)
    mouse = element.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 30, y + down, steps=5)
    mouse.up()


def swipe(page, x, y, down):
    devtools = page.context.new_cdp_session(page)
    for step in range(11):
        kind, points = "touchMove" if step else "touchStart", [{"x": x, "y": y + down * step / 10}]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_drags_made_before_python_arrives_are_kept(page, show):
    held = []
    page.route("**/wasm-*", lambda route: held.append(route))
    figure = show(page, figures.drag_the_line(*SIX))
    unit, (x, y) = pixels_per_unit(figure), middle(handle(figure, "Left"))
    drag(handle(figure, "Left"), 2.5 * unit)
    assert middle(handle(figure, "Left")) == pytest.approx((x, y + 2.5 * unit), abs=1)
    drag(handle(figure, "Right"), -2.5 * unit)
    press(figure, "Show the least-squares line")
    expect(figure).to_contain_text("Loading Python")
    expect(figure.locator("output")).to_contain_text("ŷ = 4.25")
    held[0].continue_()
    expect(figure.locator("output")).to_contain_text(BEST_IN_STEPS)
    expect(figure.locator("output")).to_contain_text("0.9 + 0.96x and 0.34")
    expect(figure).not_to_contain_text("Loading Python")


def test_a_point_dragged_before_python_arrives_shows_where_it_will_go(page, show):
    held = []
    page.route("**/wasm-*", lambda route: held.append(route))
    figure = show(page, figures.move_points(*SIX))
    rings, (x, y) = figure.locator(".lsq-knob:visible"), middle(handle(figure, "Point 2"))
    expect(rings).to_have_count(0)
    drag(handle(figure, "Point 2"), -80)
    assert middle(rings) == pytest.approx((x + 30, y - 80), abs=1)
    expect(figure).to_contain_text("Loading Python")
    held[0].continue_()
    expect(figure.locator("output")).to_contain_text("Point 2 has the most influence")
    expect(rings).to_have_count(0)


def test_a_failed_download_is_explained_and_loses_nothing(page, show):
    page.route("**/wasm-*", lambda route: route.abort())
    figure = show(page, figures.drag_the_line(*SIX))
    handle(figure, "Left").press("PageDown")
    expect(figure).to_contain_text("could not be downloaded")
    page.unroute("**/wasm-*")
    handle(figure, "Right").press("PageUp")
    expect(figure.locator("output")).to_contain_text(BEST_IN_STEPS)


def test_the_keyboard_does_it_all_and_stop_loses_nothing(page, show):
    code = "print('going')\nwhile True: pass"
    figure = show(page, figures.drag_the_line(*SIX), code=code)
    handle(figure, "Left").press("PageDown")
    expect(handle(figure, "Left")).to_have_attribute("aria-valuenow", "1.75")
    cell = page.locator("lsq-cell")
    press(cell, "Run")
    expect(cell.locator("output")).to_contain_text("going")
    handle(figure, "Left").press("Tab")
    page.keyboard.press("Shift+ArrowUp")
    expect(figure).to_contain_text("Waiting for other code")
    press(cell, "Stop")
    expect(figure.locator("output")).to_contain_text(BEST_IN_STEPS)
    handle(figure, "Right").press("Tab")
    page.keyboard.press("Space")
    expect(figure.get_by_role("button", pressed=True).first).to_have_text("Signed")


def test_a_thumb_moves_handles_and_scrolls_everywhere_else(new_context, show):
    page = new_context(**PHONE).new_page()
    both = show(page, figures.drag_the_line(*SIX), figures.move_points(*SIX))
    line, points = both.all()
    swipe(page, *middle(handle(line, "Left")), 2.5 * pixels_per_unit(line))
    expect(handle(line, "Left")).to_have_attribute("aria-valuenow", "1.75")
    assert page.evaluate("scrollY") == 0
    for target in [*both.get_by_role("slider").all(), *both.get_by_role("button").all()]:
        assert min(target.bounding_box()["width"], target.bounding_box()["height"]) >= 44
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    x, y = middle(handle(points, "Point 1"))
    page.touchscreen.tap(x, y - 70)
    expect(points.locator("output")).to_contain_text("7 points")
    before = page.evaluate("scrollY")
    swipe(page, x + 150, y + 10, 100)
    page.wait_for_function(f"scrollY < {before} - 50")
    press(points, "Add a point")
    expect(points.locator("output")).to_contain_text("8 points")


def test_points_come_and_go_without_losing_the_keyboard(page, show):
    figure = show(page, figures.move_points(*SIX))
    drag(handle(figure, "Point 2"), -80)
    expect(figure.locator("output")).to_contain_text("Point 2 has the most influence")
    press(figure, "Add a point")
    expect(handle(figure, "Point 7")).to_be_focused()
    page.keyboard.press("Delete")
    expect(handle(figure, "Point 6")).to_be_focused()
    expect(figure.get_by_role("slider")).to_have_count(6)


def test_every_kind_answers_in_pyodide(page, show):
    kinds = [
        (figures.slope_and_intercept, "Slope", "falls by"),
        (figures.sse_surface, "Marker", "−"),
        (figures.bands, "Level", "50% prediction"),
        (figures.repeated_samples, "", "1,100 samples"),
        (figures.shuffles, "", "1,100 shuffles"),
        (figures.bootstrap, "", "1,100 resamples"),
    ]
    shown = show(page, *(make(*SIX) for make, _, _ in kinds))
    for figure, (_, slider, words) in zip(shown.all(), kinds, strict=True):
        expect(figure.locator("output")).not_to_contain_text(words)
        if slider:
            handle(figure, slider).press("Home")
        else:
            press(figure, "+1,000")
        expect(figure.locator("output")).to_contain_text(words)


def test_nothing_moves_when_the_scripts_arrive_and_print_is_still(new_context, show):
    def boxes(**options):
        page = new_context(**PHONE, **options).new_page()
        shown = show(page, figures.drag_the_line(*SIX), figures.bands(*SIX))
        expect(shown.get_by_role("slider")).to_have_count(0 if options else 4)
        expect(shown.first.locator("circle.point")).to_have_count(6)
        top = shown.first.bounding_box()["y"]
        found = [part.bounding_box() for part in shown.locator("svg, button, output").all()]
        return page, [box | {"y": round(box["y"] - top)} for box in found]

    page, live = boxes()
    assert live == boxes(java_script_enabled=False)[1]
    page.emulate_media(media="print")
    expect(page.locator("lsq-figure :is(button, [role=slider]):visible")).to_have_count(0)
    expect(page.locator("lsq-figure output:visible")).to_have_count(2)


def test_a_cell_makes_the_same_elements_as_the_build(page, show):
    both = show(
        page, figures.drag_the_line(*SIX), code=f"import lsq\nlsq.figures.drag_the_line{SIX}"
    )
    press(page.locator("lsq-cell"), "Run")
    expect(both.get_by_role("slider")).to_have_count(4)
    built, made = both.all()
    assert made.aria_snapshot() == built.aria_snapshot()


def test_a_figure_from_a_cell_is_live_and_is_cleaned(page, show):
    scripts = []
    page.on("request", lambda request: scripts.append(request.url))
    figure, cell = show(page), page.locator("lsq-cell")
    assert not [url for url in scripts if "/figure-" in url]
    made = f"import lsq\nf = lsq.figures.drag_the_line{SIX}\n"

    def run(change):
        type_code(cell, f"{made}{change}\nf")
        press(cell, "Run")

    run("f.live['layers'][0] += '<image href=x onerror=alert(1)/><script>1</script>'")
    expect(figure.locator("circle.point")).to_have_count(6)
    expect(figure.get_by_role("slider")).to_have_count(2)
    assert not figure.locator("image, script").count()
    assert [url for url in scripts if "/figure-" in url]
    handle(figure, "Left").press("PageDown")
    handle(figure, "Right").press("PageUp")
    expect(figure.locator("output")).to_contain_text(BEST_IN_STEPS)

    run("f.live['height'] = '9999'")
    expect(figure.locator("svg[role=img]")).to_be_visible()
    expect(figure.get_by_role("slider")).to_have_count(0)
