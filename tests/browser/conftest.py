import pytest
from playwright.sync_api import expect

from benchmarks.figures import page_with
from book.browser import chromium

# Generous, since Python starts in each new context and CI machines can be busy.
PATIENCE = 45_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_context(browser):
    """Makes contexts, and fails the test if a script throws or a page asks another host."""
    contexts, faults = [], []

    def watch(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            faults.append(f"asked for {request.url}")

    def make(**options):
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE)
        context.on(
            "weberror", lambda error: faults.append(error.error.stack or error.error.message)
        )
        context.on("request", watch)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture
def show(site, site_url):
    """Opens a page that has only these figures and a cell."""

    def show(page, *shown, code="pass"):
        url, html = f"{site_url}about/trial/", page_with(site, *shown, code=code)
        page.route(url, lambda route: route.fulfill(body=html, content_type="text/html"))
        page.goto(url)
        return page.locator("lsq-figure")

    return show
