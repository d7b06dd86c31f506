"""Works the example blocks of the site's Markdown pages, through the cache."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from missionbook.checking.catalog import Catalog
from missionbook.publish.made import Made
from missionbook.publish.settings import Settings, digest
from missionbook.publish.store import Store
from missionbook.reading.blocks import MAYBE, example_blocks
from missionbook.reading.faults import Faults, Place, Source
from missionbook.reading.files import plain_spaces
from missionbook.reading.names import Anchors


@dataclass
class Lessons:
    settings: Settings
    store: Store
    catalog: Catalog
    missions: dict[Source, Made]
    faults: Faults
    render: bool

    def work(self, paths: Iterable[Path]) -> dict[str, list[str]]:
        found = {}
        for path in paths:
            try:
                text = path.read_text("utf-8-sig")
            except UnicodeDecodeError:
                self.faults.add(
                    Place(Source(path)),
                    "The file's encoding is not UTF-8.",
                    "Save it again as UTF-8.",
                )
                continue
            if MAYBE.search(text):
                name = path.relative_to(self.settings.content).as_posix()
                found[name] = self._page(Source(path, plain_spaces(text)))
        return found

    def _page(self, source: Source) -> list[str]:
        library = [shelved.text for shelved in self.catalog.library.sources]
        borrows = "mission" in source.text.lower() and any(
            "mission" in block.text.lower() for block in example_blocks(source.text)
        )
        lenders = [made.key for made in self.missions.values()] if borrows else []
        key = digest(self.settings.digest, source.text, library, lenders)
        if (cached := self.store.get(key)) is not None:
            return [html.decode() for html in cached.values()]
        from missionbook.checking.lesson import check_block
        from missionbook.pages.mission import example_html
        from missionbook.view.mission import illustrate

        own, anchors, blocks, pages = Faults(), Anchors(), example_blocks(source.text), []
        for block in blocks:
            checked = check_block(source, block, self.catalog.library, self._lender, own)
            if checked and self.render:
                mission, worked = checked
                pages += [
                    example_html(mission, illustrate(mission, *each, anchors))
                    for each in worked.items()
                ]
        if len(pages) == len(blocks) and not list(own) and self.render:
            self.store.put(key, {str(number): html.encode() for number, html in enumerate(pages)})
        self.faults.extend(own)
        return pages

    def _lender(self, name: str, place: Place) -> Source | None:
        card = self.catalog.mission(name, place)
        return next((source for source, made in self.missions.items() if made.card is card), None)
