"""A real Chromium, with a context for each person."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.screens import HOME_NETWORK_HOST, PHONE
from tests.browser.support.toasts import NOTE_TOASTS

PATIENCE_MS = 60_000
FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
    "--no-proxy-server",
    # With no graphics card Chromium imitates one, which costs a third of a test's time.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # Chromium starts a renderer for each context's unseen address bar, which triples the cost of a context.
    # This flag replaces Playwright's own, so it also repeats what matters of that.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,LensOverlay,AimEnabled,"
    "SpareRendererForSitePerProcess",
]


@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("no Chromium on PATH: install it, as with `apt-get install chromium`")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


# Chromium fetches a tab's icon when it likes, even once the page has been left, and then refuses its own request.
LATE_ICON = re.compile(r"Access to resource at '(\S+/icons/icon[\w-]*\.svg)' from origin 'null' .* \(about:blank\)")


class ConsoleErrors(list):
    forgiven = ()

    def forgive(self, *words):
        """Any error with one of these in it, also if it comes later: a page goes on asking until it is closed."""
        self.forgiven += words


@pytest.fixture
def console_errors():
    """Whatever is here at the end fails the test, unless the test provoked it and has forgiven it."""
    errors = ConsoleErrors()
    yield errors
    unforeseen = [error for error in errors if not any(words in error for words in errors.forgiven)]
    assert not unforeseen, "\n".join(unforeseen)


@pytest.fixture
def open_page(browser, console_errors):
    """Each call is a new person, with cookies and storage of their own. `options` are those of `new_context`."""
    contexts = []

    def note(message):
        if message.type == "error":
            console_errors.append(error := f"{message.text} ({message.location['url']})")
            if late := LATE_ICON.fullmatch(error):
                console_errors.forgive(error, f"net::ERR_FAILED ({late[1]})")

    def open_page(size=PHONE, **options):
        defaults = {"locale": "en-US", "reduced_motion": "reduce", "has_touch": min(size.values()) < 500}
        # Installing the service worker would double the cost of every page.
        context = browser.new_context(viewport=size, **{"service_workers": "block"} | defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NOTE_TOASTS)
        context.on("console", note)
        context.on("weberror", lambda error: console_errors.append(error.error.stack or error.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def visit(open_page):
    """Open a server's page as a stranger, or as a `Person` who has played through the API."""

    def visit(server, path="/", person=None, size=PHONE, **options):
        page = open_page(size, **options)
        if person:
            page.context.add_cookies([{"name": "scopa_token", "value": person.token, "url": server.url}])
        page.goto(server.url + path)
        return page

    return visit
