"""What keeps a drag smooth, and that it changes nothing that the reader sees."""

import pytest
from playwright.sync_api import expect

from lsq import figures
from lsq.figures.live import respond
from tests.browser.reader import SAVE_DATA, press, run, type_code

SIX = [1, 2, 3, 4, 5, 6], [2, 2.5, 4, 4.5, 6, 6.5]
FORTY = list(range(40)), [i * i % 23 + i for i in range(40)]
KEYS = {"PageUp": 10, "ArrowDown": -1, "End": 1e6, "PageDown": -10, "Home": -1e6, "ArrowUp": 1}

SHOWS = """([figure, layers]) => {
  const wanted = document.createElementNS("http://www.w3.org/2000/svg", "g");
  wanted.innerHTML = layers.map((layer) => `<g>${layer}</g>`).join("");
  return figure.querySelector("svg > g").innerHTML === wanted.innerHTML;
}"""
COUNT_REQUESTS = """{
  const { postMessage } = MessagePort.prototype;
  window.drawn = 0;
  MessagePort.prototype.postMessage = function (...message) {
    if (message[0]?.request?.includes('"action":"figure"')) window.drawn++;
    postMessage.apply(this, message);
  };
}"""
EDIT_REPLIES = """
from lsq.figures import live
def edited(*request, respond=live.respond):
    reply = respond(*request)
    reply["layers"][-1] = reply["layers"][-1].replace({old!r}, {new!r})
    return reply
live.respond = edited
"""
SLOW_REHEARSAL = """
import time
from lsq.figures import live
def slow(request, emit, respond=live.respond):
    end = time.monotonic() + (0 if request["actions"] else 1.5)
    while time.monotonic() < end:
        pass
    return respond(request, emit)
live.respond = slow
"""


@pytest.mark.parametrize("data", [SIX, FORTY], ids=["six", "forty"])
def test_the_picture_is_always_what_python_drew(page, show, data):
    kinds = "slope_and_intercept", "drag_the_line", "sse_surface", "move_points", "bands"
    made = [getattr(figures, kind)(*data) for kind in kinds]
    for figure, view in zip(show(page, *made).all(), (each.live for each in made), strict=True):
        setup, name = view["setup"], view["handles"][-1]["name"]
        for key, steps in KEYS.items():
            actions = [{"do": "nudge", "name": name, "y": steps}]
            view = respond({"setup": setup, "state": view["state"], "actions": actions})
            figure.get_by_role("slider").last.press(key)
            page.wait_for_function(SHOWS, arg=[figure.element_handle(), view["layers"]])
            expect(figure.locator("output")).to_have_text(view["words"])


def test_a_mark_that_only_moves_is_kept(page, show):
    figure = show(page, figures.drag_the_line(*SIX))
    line = figure.locator("line.line").first.element_handle()
    before = line.get_attribute("y1")
    figure.get_by_role("slider", name="Left").press("ArrowDown")
    expect(figure.locator("output")).not_to_contain_text("ŷ = 4.25")
    assert line.evaluate("line => line.isConnected")
    assert line.get_attribute("y1") != before


def test_a_later_reply_is_cleaned_too(page, show):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    figure = show(page, figures.drag_the_line(*SIX))
    changes = {
        "[onclick], [style]": ("<line ", '<line onclick="1" style="color:red" '),
        "image, script": ("</text>", '</text><image href="/x" onerror="1"/><script>1</script>'),
        "img, a": ("Your line", '</text></g></svg><img src="/x"><a href="/x">Your line'),
    }
    for forbidden, (old, new) in changes.items():
        run(page.locator("lsq-cell"), EDIT_REPLIES.format(old=old, new=new))
        words = figure.locator("output").text_content()
        figure.get_by_role("slider", name="Left").press("ArrowDown")
        expect(figure.locator("output")).not_to_have_text(words)
        assert not figure.locator("svg > g").locator(forbidden).count()
    assert not [url for url in fetched if url.endswith("/x")]


def test_a_figure_is_rehearsed_unseen_unless_data_is_being_saved(new_context, show):
    made, saving, page = figures.move_points(*SIX), *(new_context().new_page() for _ in range(2))
    saving.add_init_script(SAVE_DATA)
    for each in (saving, page):
        each.add_init_script(COUNT_REQUESTS)
        expect(show(each, made).get_by_role("slider")).to_have_count(6)
    page.wait_for_function("drawn > 0")
    expect(page.locator("lsq-figure output")).to_have_text(made.words)
    assert not saving.locator("iframe").count()


def test_the_reader_is_not_told_to_wait_for_a_rehearsal(page, show):
    page.add_init_script(COUNT_REQUESTS)
    show(page)
    cell = page.locator("lsq-cell")
    type_code(cell, f"{SLOW_REHEARSAL}\nimport lsq\nlsq.figures.drag_the_line{SIX}")
    press(cell, "Run")
    page.wait_for_function("drawn > 0")
    said = cell.locator("lsq-figure").evaluate("""(figure) => {
      const press = new KeyboardEvent("keydown", { key: "PageDown" });
      figure.querySelector("[role=slider]").dispatchEvent(press);
      return figure.querySelector(".lsq-waiting").textContent;
    }""")
    assert not said
    expect(cell.get_by_role("slider", name="Left")).to_have_attribute("aria-valuenow", "1.75")
