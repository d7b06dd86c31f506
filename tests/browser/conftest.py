import os

import pytest

from benchmarks.browser import chromium, find_chromium, served
from support import ROOT

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def need(found, what):
    if not found and os.environ.get("REQUIRE_BROWSER"):
        pytest.fail(f"{what} is required.")
    if not found:
        pytest.skip(f"*** BROWSER TESTS NOT RUN *** They need {what}.")


@pytest.fixture(scope="package")
def browser():
    need(find_chromium(), "Chromium, on PATH or named in CHROMIUM")
    with chromium() as started:
        yield started


@pytest.fixture(scope="package")
def axe():
    script = ROOT / "node_modules/axe-core/axe.min.js"
    need(script.exists(), "axe-core, from npm ci")
    return script.read_text("utf-8")


@pytest.fixture(scope="package")
def site(bundled):
    with served(bundled.parent.parent) as address:
        yield f"{address}club/rules/"


@pytest.fixture
def phone(browser):
    """Opens a page on a new phone. A script error or a request to another host fails the test."""
    contexts, problems = [], []

    def opened(address, **options):
        contexts.append(
            context := browser.new_context(**PHONE | {"service_workers": "block"} | options)
        )
        context.on("weberror", lambda error: problems.append(error.error))
        local = ("http://127.0.0.1:", "data:", "blob:")
        context.on(
            "request", lambda asked: asked.url.startswith(local) or problems.append(asked.url)
        )
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert problems == []
