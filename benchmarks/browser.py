"""What a reader's browser sees: the weight of a first visit, and how soon search answers."""

import gzip
import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import Browser, sync_playwright

# From the keystroke to the first results, and to the full list with matches in the text.
TIME_A_KEYSTROKE = """async (text) => {
  const input = document.querySelector("input[type=search]");
  const list = document.querySelector("[role=search] ol");
  const started = performance.now();
  let first;
  await new Promise((done) => {
    const watcher = new MutationObserver(() => {
      first ??= performance.now();
      if (list.getAttribute("aria-busy") === "false") done(watcher.disconnect());
    });
    watcher.observe(list, { childList: true, attributes: true });
    input.value = text;
    input.dispatchEvent(new Event("input"));
  });
  return [first - started, performance.now() - started];
}"""


def find_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield browser
        browser.close()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def served(folder: Path, handler: type[Quiet] = Quiet) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def stallable(folder: Path) -> Iterator[tuple[str, threading.Event]]:
    """A server that stops answering while its event is clear."""
    flowing = threading.Event()

    class Stalling(Quiet):
        def do_GET(self) -> None:
            flowing.wait(60)
            super().do_GET()

    flowing.set()
    with served(folder, Stalling) as address:
        yield address, flowing


def first_load(browser: Browser, site: Path, page: str) -> int:
    """The gzipped bytes of every file that the server is asked for on a first visit."""
    asked = set()

    class Counting(Quiet):
        def do_GET(self) -> None:
            asked.add(unquote(self.path[1:]) + "index.html" * self.path.endswith("/"))
            super().do_GET()

    with served(site, Counting) as address, browser.new_context() as context:
        tab = context.new_page()
        tab.goto(address + page, wait_until="networkidle")
        tab.evaluate("navigator.serviceWorker.ready.then(() => true)")
    return sum(len(gzip.compress((site / path).read_bytes(), 6)) for path in asked)


def stalled_visit(browser: Browser, site: Path, page: str) -> float:
    """Seconds until a saved page is ready to use, when the server has stopped answering."""
    with stallable(site) as (address, flowing), browser.new_context() as context:
        tab = context.new_page()
        for _ in range(2):
            tab.goto(address + page, wait_until="networkidle")
        flowing.clear()
        started = time.perf_counter()
        tab.reload()
        tab.wait_for_selector("[data-sides]")
        flowing.set()
        return time.perf_counter() - started


def keystrokes(browser: Browser, site: Path, queries: list[str]) -> list[list[float]]:
    with served(site) as address, browser.new_context() as context:
        tab = context.new_page()
        tab.goto(address, wait_until="networkidle")
        tab.keyboard.press("/")
        tab.keyboard.type("welcome")
        tab.wait_for_selector("[role=search] ol[aria-busy=false] a")
        typed = (query[:end] for query in queries for end in range(1, len(query) + 1))
        return [tab.evaluate(TIME_A_KEYSTROKE, text) for text in typed]
