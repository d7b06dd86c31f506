import json

from playwright.sync_api import expect

from benchmarks.browser import served
from support import MILL, build, changed, write

# Model-written, in the way that players type, and the end of the address that each should find.
QUERIES = {
    "all in": "all-in/",
    "allin": "all-in/",
    "OC": "lessons/objectives/",
    "objective control": "lessons/objectives/",
    "VP": "glossary/",
    "sticky": "glossary/",
    "tactical strength": "glossary/",
    "battleshock": "glossary/",
    "motherlode": "motherlode/",
    "mother load": "motherlode/",
    "smash and grab": "motherlode/",
    "tap cap": "motherlode/",
    "ignis": "ignis-sector-assault/",
    "khalekarous": "the-charge-of-the-khalekaorus/",
    "domus tenebre": "the-fall-of-the-domus-tenebri/",
    "warp rift": "the-fall-of-the-domus-tenebri/",
    "unforgiven": "path-of-the-unforgiven/",
    "rho 19": "ambush-at-rho-19/",
    "rho19": "ambush-at-rho-19/",
    "solem march": "the-solemn-march/",
    "collosi": "last-of-the-colossi/",
    "tekathikos": "the-march-of-the-tekathikos/",
    "terros 4": "the-salvation-of-terros-iv/",
    "butchers nails": "indurate-glory/",
    "line advance": "line-advance/",
    "break through": "breakthrough/",
    "dawn raid": "dawn-raid/",
    "dawn of war": "signal-fires/",
    "hammer & anvil": "the-long-road/",
    "behemoth": "clash-of-behemoths/",
    "roling bastions": "rolling-bastions/",
    "clash iron": "clash-of-iron/",
    "recon in force": "reconnaissance-in-force/",
    "leviathan": "packs/heresy-3e/leviathan/",
    "armored spearhead": "packs/heresy-3e/armoured-spearhead/",
    "sieze the initiative": "rules/heresy-3e/seize-the-initiative/",
    "slay warlord": "rules/heresy-3e/slay-the-warlord/",
    "tank traps": "packs/heresy-3e/battlefield-assets/",
    "toxic": "packs/heresy-3e/toxic-environment/",
    "open day": "events/example-open-day/",
}


def results(page, query):
    box = page.locator("[role=search] input[type=search]")
    if not box.is_visible():
        page.keyboard.press("/")
    box.fill("")
    expect(page.locator("[role=search] a")).to_have_count(0)
    box.fill(query)
    page.wait_for_selector("[role=search] [role=status]:not(:empty)")
    return page.locator("[role=search] a").evaluate_all("(links) => links.map((link) => link.href)")


def test_players_queries(phone, site):
    page, ranks = phone(site), {}
    for query, wanted in QUERIES.items():
        found = [link.partition("#")[0] for link in results(page, query)]
        ranks[query] = next((n for n, link in enumerate(found, 1) if link.endswith(wanted)), 99)
    missed = {query: rank for query, rank in ranks.items() if rank > 1}
    print(f"{len(ranks) - len(missed)} of {len(ranks)} first; the rest: {missed}")
    assert len(ranks) == 40 and len(missed) <= 4 and max(ranks.values()) <= 3, missed


def test_nothing_is_loaded_until_it_is_opened_and_a_result_goes_to_the_rule(phone, site):
    page = phone(site + "missions/wh40k-11e/all-in/")
    page.wait_for_load_state("networkidle")
    assert not [
        r for r in page.evaluate("performance.getEntries().map((e) => e.name)") if "pagefind" in r
    ]
    assert results(page, "hour of reckoning")[0].endswith(
        "ambush-at-rho-19/#rule-hour-of-reckoning"
    )
    expect(page.locator("[role=search] a").first).to_contain_text("Horus Heresy")
    page.keyboard.press("Enter")
    expect(page.locator("#rule-hour-of-reckoning")).to_be_in_viewport()


def test_accents_are_optional_and_results_stay_text(phone, club):
    title, hostile = "Le Château d'Été", "<img src=x onerror=alert(1)> zebra"
    text = changed(changed(MILL, "The Old Mill", title), "Flour dust", json.dumps(hostile))
    write(club / "missions/été.yaml", changed(text, "Units inside", f"Zebra {hostile}"))
    with served(build(club)) as address:
        page = phone(address)
        assert results(page, "chateau dete")[0].endswith("/ete/")
        results(page, "zebra")
        expect(page.locator("[role=search] a").first).to_contain_text(hostile)
        expect(page.locator("[role=search] img")).to_have_count(0)
