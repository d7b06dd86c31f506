import json
import random

import pytest
from playwright.sync_api import expect

from benchmarks.browser import served
from missionbook.engine.awards import Gain, Ledger, gains
from missionbook.engine.board import Board
from missionbook.engine.end_states import StateSpace
from missionbook.engine.victory import decide
from missionbook.view.victory import result_words
from support import BUNDLED, MILL, build, changed, checked, write

GAMES_EACH = 12
# Plays at random through the tracker's own controls, and reports what it did and what it shows.
PLAY = """(fold, dice) => {
  const pick = (list) => list[Math.floor(dice.pop() * list.length)];
  const open = (selector) => [...fold.querySelectorAll(`${selector}:not(:disabled)`)];
  const result = () => fold.querySelector("[data-result]").textContent;
  const moves = [];
  let ended = false;
  const click = (control, vp) => { moves.push([control.dataset.id, vp ?? control.textContent]); control.click(); };
  const tap = () => {
    const control = pick(open(".mb-taps button:not([data-id*='/other/'])"));
    const vp = control?.dataset.id.endsWith("/add") ? pick([0, 3, 8]) : null;
    if (vp !== null) control.previousSibling.value = vp;
    if (control) click(control, vp === null ? null : `+${vp}`);
    ended ||= !open("[data-id=end]").length && !control?.dataset.id.includes("cap");
  };
  const choose = (select) => {
    select.selectedIndex = pick([...select.options]).index;
    moves.push([select.dataset.id, select.selectedIndex]);
    select.dispatchEvent(new Event("change"));
  };
  while (!result() && !ended) {
    for (let taps = pick([0, 2, 3, 7]); taps > 0 && !result(); taps -= 1) tap();
    if (result()) break;
    if (open("select").length && dice.pop() < 0.1) choose(pick(open("select")));
    if (result()) break;
    const next = open("[data-id=turn]")[0];
    click(next && moves.length < 40 && dice.pop() < 0.9 ? next : open("[data-id=end]")[0]);
  }
  if (moves.at(-1)[0] === "end" || moves.at(-1)[0].includes("sudden-death")) {
    for (let taps = 6; taps > 0; taps -= 1) tap();
    open("select").forEach((_, index) => choose(open("select")[index]));
  }
  const shown = { moves, result: result(), score: [...fold.querySelectorAll(".mb-score strong")].map((s) => +s.textContent) };
  window.confirm = () => true;
  fold.querySelector("[data-id=new]").click();
  return shown;
}"""


def engines_answer(mission, moves, tapped):
    victory, awards = (
        mission.scoring.victory,
        {award.key: award for award in mission.scoring.awards},
    )
    ledger, board, turn, over, raced = Ledger(mission), Board.at_start(mission), 1, False, None
    axes = {name: axis for axis in StateSpace(mission).axes for name in axis.names}
    waiting = []
    for control, said in moves:
        first, _, rest = control.partition("/")
        if first == "state":
            axis = axes[rest]
            (board.facts if axis.what == "facts" else board.status[axis.what])[rest] = axis.options[
                said
            ]
        elif rest:
            award = awards[rest.partition("/")[0]]
            entry = turn, first, award, [Gain(None, int(said.split()[0]))]
            waiting.append(entry) if award.when.endswith("turn") else ledger.add(*entry)
            over |= award.then == "end game"
        else:
            while waiting:
                ledger.add(*waiting.pop(0))
            turn, over = turn + (first == "turn"), first == "end"
        if victory.exactly and not raced:
            raced = decide(victory, Board.at_start(mission), ledger.score, over=False)
    for entry in waiting:
        ledger.add(*entry)
    for award in (
        award for award in awards.values() if over and award.key not in tapped and award.vp
    ):
        for side in award.sides:
            ledger.add(turn, side, award, gains(mission, award, side, board))
    result = raced or decide(victory, board, None if ledger.incomplete else ledger.score, over=over)
    return list(ledger.score.values()), result_words(result, victory)


@pytest.mark.parametrize("name", BUNDLED)
def test_seeded_games_end_as_the_engine_says(phone, site, name):
    mission, rng = checked(BUNDLED[name]).mission, random.Random(name)
    fold = phone(f"{site}missions/{mission.game.id}/{name}/").locator("#tracker")
    expect(fold).to_be_visible()
    tapped = {row["key"] for row in json.loads(fold.locator("script").text_content())["rows"]}
    results = set()
    for _ in range(GAMES_EACH):
        shown = fold.evaluate(PLAY, [rng.random() for _ in range(400)])
        score, result = engines_answer(mission, shown["moves"], tapped)
        assert (shown["score"] or score, shown["result"]) == (score, result), shown["moves"]
        results.add(result)
    assert len(results) > 1


def score(page):
    return page.locator(".mb-score strong")


def test_motherlode_busts_only_when_the_turn_is_ended(phone, site):
    page = phone(f"{site}missions/voidsiege/motherlode/#tracker")
    cap = page.get_by_label("+3: Cap, First player")
    expect(cap).to_be_disabled()
    page.get_by_text("End turn 1").click()
    for control in (
        cap,
        cap,
        *(page.get_by_label(f"+{n}: Tokens held, First player") for n in (1, 2)),
    ):
        control.click()
        expect(page.locator("[data-result]")).to_be_empty()
    page.get_by_text("End turn 2").click()
    expect(page.locator("[data-result]")).to_have_text(
        "Second player wins: the enemy went past 7 VP."
    )


@pytest.fixture
def mill(phone, club):
    with served(build(club)) as address:
        page = phone(f"{address}missions/wh40k-11e/old-mill/")
        page.get_by_text("Score tracker").click()
        yield page


TAP = "+5: Objectives held, Attacker"


def test_caps_undo_and_asking_before_discarding(mill):
    mill.get_by_label(TAP).click(click_count=1)
    mill.get_by_label(TAP).click()
    expect(mill.get_by_label(TAP)).to_be_disabled()
    mill.get_by_role("button", name="Undo").click()
    for answer, left in (("dismiss", "5"), ("accept", "0")):
        mill.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        mill.get_by_role("button", name="New game").click()
        expect(score(mill)).to_have_text([left, "0"])


def test_a_game_survives_a_second_tab_a_reload_and_a_rebuild(mill, club):
    second = mill.context.new_page()
    second.goto(mill.url)
    second.get_by_text("Score tracker").click()
    mill.get_by_label(TAP).click()
    expect(score(second)).to_have_text(["5", "0"])
    second.get_by_label("+5: Objectives held, Defender").click()
    expect(score(mill)).to_have_text(["5", "5"])
    text = changed(
        MILL, "  - {when:", "  - {name: New, when: declared, vp: 1}\n  - {name: Renamed, when:"
    )
    write(club / "missions/old-mill.yaml", text)
    build(club)
    mill.goto(mill.url + "?fresh")
    expect(mill.get_by_label("+1: New, Attacker")).to_be_visible()
    expect(score(mill)).to_have_text(["5", "5"])


KEY = "missionbook:/:game:wh40k-11e/old-mill"


def test_a_game_stored_in_the_first_form_opens(mill):
    tap = {
        "type": "score",
        "side": "Defender",
        "row": "score-objective-held",
        "label": "x",
        "vp": 5,
    }
    stored = {"version": 1, "events": [tap, {"type": "turn"}, tap]}
    mill.evaluate("([key, game]) => localStorage.setItem(key, game)", [KEY, json.dumps(stored)])
    mill.reload()
    expect(mill.locator(".mb-score")).to_contain_text("Turn 2 of 5Attacker 0Defender 10")


@pytest.mark.parametrize("stored", ['{"version": 99, "events": []}', "{broken"])
def test_a_game_that_cannot_be_read_is_left_alone(mill, stored):
    mill.evaluate("([key, game]) => localStorage.setItem(key, game)", [KEY, stored])
    mill.reload()
    mill.get_by_text("Score tracker").click()
    expect(mill.get_by_role("alert")).to_contain_text("left as it is")
    assert mill.evaluate("(key) => localStorage.getItem(key)", KEY) == stored


def test_it_says_when_the_browser_will_not_store(mill):
    mill.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    mill.get_by_label(TAP).click()
    mill.get_by_label(TAP).click()
    expect(mill.get_by_role("alert")).to_contain_text("will not store the game")
    expect(score(mill)).to_have_text(["10", "0"])


def test_a_race_is_won_at_the_end_of_an_own_turn(mill, club):
    write(club / "missions/old-mill.yaml", changed(MILL, "most vp", "{exactly: 5, both: draw}"))
    build(club)
    mill.goto(mill.url + "?fresh#tracker")
    mill.get_by_label(TAP).click()
    mill.get_by_label("+5: Objectives held, Defender").click()
    expect(mill.locator("[data-result]")).to_have_text("Attacker wins by reaching 5 VP.")
    expect(score(mill)).to_have_text(["5", "0"])
