"""The sentences of victory: its conditions, its gaps, and a game's result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from missionbook.engine.end_states import Finding, VictoryReport
from missionbook.engine.victory import Result
from missionbook.model.mission import Mission
from missionbook.model.scoring import Outcome, Victory
from missionbook.view.scoring import condition_words, group_words
from missionbook.view.words import Line, flag, listed, sentence

MOST_LISTED = 24


def met_words(outcome: Outcome) -> str:
    return f"{outcome.side} {outcome.tier or 'win'}"


def status_words(status: object, sides: Sequence[str]) -> str:
    if status is None or status == "nobody":
        return "unheld"
    return f"held by {status}" if status in sides else str(status)


def state_words(state: Mapping[str, object], sides: Sequence[str]) -> str:
    parts = []
    for name, value in state.items():
        if isinstance(value, dict):
            tally = [f"{n} {status_words(status, sides)}" for status, n in value.items() if n]
            parts.append(f"{name}: {listed(tally)}")
        else:
            parts.append(f"{name}: {value}")
    return "; ".join(parts)


def _ruling_words(word: str, *, tiered: bool) -> str:
    prize = "takes a minor victory" if tiered else "wins"
    return {
        "most vp": f"the side with more VP {prize}",
        "higher tier": "a major victory beats a minor one",
        "draw": "the game is a draw",
        "unknown": "the result is unknown",
    }.get(word, f"{word} {prize}")


def _both_words(victory: Victory) -> str:
    return "; failing that, ".join(_ruling_words(word, tiered=False) for word in victory.both)


def _victory_lines(mission: Mission, victory: Victory) -> Iterator[Line]:
    status = flag(mission.mark("victory"))
    # Tiers come from a source; what to do when they fail is the author's ruling unless marked.
    ruling = mission.mark("ruling")
    ruled = flag(ruling) if ruling else "house ruling" if victory.tiered else status
    if (goal := victory.exactly) is not None:
        past = f"A side that goes past {goal} loses." if victory.over == "loses" else ""
        text = f"The first side to reach {'exactly ' * bool(past)}{goal} VP wins at once. {past}"
        yield Line(f"Race to {goal}", text.strip(), flag=status)
    for row in victory.outcomes:
        label = row.name or (f"{row.tier} victory".capitalize() if row.tier else "Victory")
        moment = "at once" if row.at_once else "at the end"
        text = f"Wins {moment} with {condition_words(row.conditions)}."
        if row.tier and not row.at_once and not row.name:
            text = sentence(condition_words(row.conditions))
        yield Line(label, text, flag=flag(mission.mark(row.name)) or status, side=row.side)
    for group in mission.scoring.groups:
        members = group.members[mission.layout.sides[0]]
        order = (*mission.layout.sides, *mission.scoring.states, None)
        meaning = listed(
            (status_words(s, mission.layout.sides) for s in order if s in members), "or"
        )
        yield Line(None, f"“{sentence(group_words(group))[:-1]}” means {meaning}.")
    if word := victory.otherwise:
        first = "Otherwise" if victory.outcomes or goal is not None else "Winner"
        status_now = "unknown" if word == "unknown" else ruled
        text = sentence(_ruling_words(word, tiered=victory.tiered))
        yield Line("If no tier applies" if victory.tiered else first, text, flag=status_now)
    if victory.both:
        label = "If both get there together" if goal is not None else "If both sides win"
        yield Line(label, sentence(_both_words(victory)), flag=ruled)
    if "most vp" in (victory.otherwise, *victory.both) and "draw" not in victory.both[-1:]:
        level = mission.game.mark("level vp")
        yield Line("Level VP", "The game is a draw.", flag=flag(level))
    if victory.text:
        yield Line(prose=victory.text, flag=flag(ruling))


def victory_lines(mission: Mission) -> list[Line]:
    victory = mission.scoring.victory
    return list(_victory_lines(mission, victory)) if victory else []


@dataclass(frozen=True)
class Gap:
    """A kind of ending that the conditions alone do not settle."""

    warning: str
    ruling: str
    states: list[str]
    more: int


def gaps(mission: Mission, report: VictoryReport) -> list[Gap]:
    victory = mission.scoring.victory
    if victory is None:
        return []
    otherwise = victory.otherwise and _ruling_words(victory.otherwise, tiered=victory.tiered)
    kinds = (
        (report.undecided, "give no result", otherwise),
        (report.contradictory, "let both sides win", _both_words(victory)),
    )
    return [
        Gap(
            f"As written, the conditions {problem} in {len(findings)} of the {report.states} "
            "ways that the game can end.",
            f"Ruling: {ruling}."
            if all(finding.settled for finding in findings)
            else "No ruling settles this: agree on one before you play.",
            [_finding_words(finding, mission) for finding in findings[:MOST_LISTED]],
            max(0, len(findings) - MOST_LISTED),
        )
        for findings, problem, ruling in kinds
        if findings
    ]


def _finding_words(finding: Finding, mission: Mission) -> str:
    results = f" ({listed(map(met_words, finding.met))})" if finding.met else ""
    return sentence(state_words(finding.state, mission.layout.sides) + results)


def result_words(result: Result, victory: Victory) -> str:
    prize = f"takes a {result.tier} victory" if result.tier else "wins"
    headline = {
        "win": f"{result.winner} {prize}",
        "draw": "The game is a draw",
        "open": "The rules give no result",
        "unknown": "The winner is unknown",
    }[result.kind]
    if result.kind == "unknown" and result.ruling == "most vp":
        return f"{headline}, because some VP are unknown."
    if result.basis == "exactly":
        return f"{headline} by reaching {victory.exactly} VP."
    if result.basis == "bust":
        return f"{headline}: the enemy went past {victory.exactly} VP."
    if result.basis == "outcome":
        return f"{headline}, with {condition_words(result.met[0].conditions)}."
    how = {"most vp": " on VP", "higher tier": " by the higher tier"}.get(result.ruling or "", "")
    if result.met:
        return f"{listed(map(met_words, result.met))} both apply. {headline}{how}."
    if result.basis == "both":
        return f"Both sides got to {victory.exactly} VP or more together. {headline}{how}."
    return f"{'No tier applies. ' * victory.tiered}{headline}{how}."
