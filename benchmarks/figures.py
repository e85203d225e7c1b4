"""How smoothly the figures follow a pointer, in Chromium: `python -m benchmarks.figures`.

A handle gets a new pointer position in every frame. "Frames" counts those in which the figure's
result changed, a second, and the peer is the same page with nothing moving. "Lag" is the median
time from a move to the end of the first paint that shows it.

Chromium slows only the page's own thread, so the slow rows also make Python's worker spin until
each request has taken four times as long.
"""

import random
import re
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page

import lsq
from book import tools
from book.browser import chromium, serving
from book.rendering.render import BLOCKS
from lsq.site.outputs import as_output

HOST_PAGE = "about/licences/index.html"
LONG_CHAPTER = "chapters/why-the-formulas-work/index.html"
DRAGS = {
    "slope_and_intercept": "Slope",
    "drag_the_line": "Right end",
    "sse_surface": "Marker",
    "move_points": "Point",
    "bands": "Level",
}
DRAWS = ("shuffles", "bootstrap", "repeated_samples")

SLOW_PYTHON = """
import time
from lsq.site.messages import Door
def slowed(*arguments, handle=Door.handle):
    start = time.perf_counter()
    reply = handle(*arguments)
    end = start + {slowdown} * (time.perf_counter() - start)
    while time.perf_counter() < end:
        pass
    return reply
Door.handle = slowed
"""

# A figure has one request out at a time, which carries the latest move made before it was sent.
WATCH_REQUESTS = """{
  const port = MessagePort.prototype, { postMessage } = port;
  port.postMessage = function (...message) {
    const move = window.moved;
    this.addEventListener("message", () => { window.answered = move; }, { once: true });
    postMessage.apply(this, message);
  };
}"""

DRAG = """async ([x, y, moving]) => {
  const figure = document.querySelector("lsq-figure"), lags = [];
  let words = figure.querySelector("output").textContent, frames = 0;
  const start = await new Promise(requestAnimationFrame);
  for (let frame = 0; performance.now() - start < 2500; frame++) {
    const now = figure.querySelector("output").textContent, move = window.answered;
    if (now !== words || !moving) frames++;
    if (now !== words) setTimeout(() => lags.push(performance.now() - move));
    words = now;
    const reach = Math.abs((frame % 22) - 11) * 9;
    const place = { pointerId: 1, clientX: x - reach, clientY: y + reach / 2 - 25 };
    window.moved = performance.now();
    if (moving) figure.querySelector("svg").dispatchEvent(new PointerEvent("pointermove", place));
    await new Promise(requestAnimationFrame);
  }
  return [(1000 * frames) / (performance.now() - start), lags];
}"""

PRESS = """async (button) => {
  const output = button.closest("lsq-figure").querySelector("output"), start = performance.now();
  button.click();
  const changes = { characterData: true, subtree: true };
  await new Promise((done) => new MutationObserver(done).observe(output, changes));
  await new Promise(requestAnimationFrame);
  await new Promise(setTimeout);
  return performance.now() - start;
}"""


class Trial(NamedTuple):
    points: int
    slowdown: int = 1
    on_a_phone: bool = False
    """On a phone's screen, and at the head of a long chapter instead of alone on a page."""


TRIALS = {
    "50 points": Trial(50),
    "50 points, CPU 4× slower": Trial(50, 4),
    "The same, in a chapter on a phone": Trial(50, 4, on_a_phone=True),
    "500 points": Trial(500),
    "5,000 points": Trial(5000),
}


def page_with(
    site: Path, *figures: lsq.figures.Figure, code: str = "pass", chapter: str = ""
) -> str:
    """A page with these figures and a cell: by themselves, or before the text of a chapter."""
    blocks = [BLOCKS.figure([as_output(figure)], None, "", "") for figure in figures]
    contents = "".join([*blocks, BLOCKS.cell("trial/1", "trial", code, [])])
    host = (site / (chapter or HOST_PAGE)).read_text("utf-8")
    start = "(<article[^>]*>)" + ("" if chapter else ".*(?=</article>)")
    return re.sub(start, lambda tag: tag[1] + contents, host, count=1, flags=re.DOTALL)


def show(page: Page, site: Path, url: str, name: str, trial: Trial) -> Locator:
    generator = random.Random(trial.points)
    x = [round(generator.uniform(0, 100), 1) for _ in range(trial.points)]
    y = [round(20 + 0.6 * value + generator.gauss(0, 12), 2) for value in x]
    code = SLOW_PYTHON.format(slowdown=trial.slowdown)
    chapter = LONG_CHAPTER if trial.on_a_phone else ""
    path = Path(chapter or HOST_PAGE).with_name(f"{name}-{trial.points}-{trial.slowdown}.html")
    html = page_with(site, getattr(lsq.figures, name)(x, y), code=code, chapter=chapter)
    (site / path).write_text(html, "utf-8")
    page.goto(url + path.as_posix())
    page.evaluate("document.querySelector('lsq-cell').run()")
    return page.locator("lsq-figure").first


def dragged(figure: Locator, handle_name: str) -> str:
    for steps in figure.get_by_role("button", name="Steps of").all():
        steps.click()  # or most moves would change nothing
    page, box = figure.page, figure.get_by_role("slider", name=handle_name).first.bounding_box()
    assert box
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    idle, _ = page.evaluate(DRAG, [x, y, False])
    frames, lags = page.evaluate(DRAG, [x, y, True])
    page.mouse.up()
    return (
        f"{frames:.0f} frames ({frames / idle:.2f} of idle), lag {statistics.median(lags):.0f} ms"
    )


def pressed(figure: Locator) -> str:
    button = figure.get_by_role("button", name="+1,000")
    return f"1,000 draws in {statistics.median(button.evaluate(PRESS) for _ in range(3)):,.0f} ms"


def rows(browser: Browser, site: Path, url: str, names: list[str]) -> Iterator[list[str]]:
    desktop = browser.new_context(viewport={"width": 1280, "height": 1000})
    phone = browser.new_context(viewport={"width": 390, "height": 800}, device_scale_factor=2)
    for name in names:
        cells = []
        for trial in TRIALS.values():
            with (phone if trial.on_a_phone else desktop).new_page() as page:
                page.add_init_script(WATCH_REQUESTS)
                figure = show(page, site, url, name, trial)
                devtools = page.context.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": trial.slowdown})
                cells.append(dragged(figure, DRAGS[name]) if name in DRAGS else pressed(figure))
        yield [f"`{name}`", *cells]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        tools.run("mkdocs", "build", "--site-dir", site)
        with serving(site) as server, chromium() as browser:
            print(f"| Figure | {' | '.join(TRIALS)} |")
            print("|---" * (1 + len(TRIALS)) + "|")
            for row in rows(browser, site, server.url, sys.argv[1:] or [*DRAGS, *DRAWS]):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
