"""Worked examples as question, working and answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from missionbook.engine.awards import Entry
from missionbook.engine.board import sector_of
from missionbook.engine.play import Change, Played
from missionbook.model.examples import SCORING_MOMENTS, Example
from missionbook.model.mission import Mission
from missionbook.view import control
from missionbook.view.scoring import award_label
from missionbook.view.victory import result_words, status_words
from missionbook.view.words import Line, listed, sentence


class UnitSum(NamedTuple):
    name: str
    title: str
    text: str
    profile: str | None
    # Whether each model counts, and why.
    models: list[tuple[bool, str]]


@dataclass(frozen=True)
class StepView:
    played: Played
    heading: str | None
    prose: str | None
    given: str | None
    sums: list[UnitSum]
    verdict: str | None
    notes: list[Line]
    events: list[str]
    score: str | None
    result: str | None


@dataclass(frozen=True)
class ExampleView:
    title: str
    prose: str | None
    question: str
    steps: list[StepView]


def example_view(mission: Mission, example: Example, steps: tuple[Played, ...]) -> ExampleView:
    scores = bool(example.score) or any(isinstance(e, Entry) for p in steps for e in p.events)
    if example.focus and any(played.verdict for played in steps):
        question = f"Who holds {example.focus.name}{', and what is scored' * scores}?"
    else:
        question = "Who wins?" if steps[-1].result else "What is scored?"
    if example.score:
        start = listed(
            f"{side} on {example.score.get(side, 0)} VP" for side in mission.layout.sides
        )
        question = f"Start with {start}. {question}"
    views = [_step(mission, played, scores=scores) for played in steps]
    prose = example.written.text if example.written.steps else None
    return ExampleView(example.title, prose, question, views)


def _heading(played: Played) -> str | None:
    step = played.step
    turn = f"turn {step.turn}"
    if step.when == "end of own turn":
        return f"End of {step.side}'s {turn}"
    if step.when == "end of phase":
        return f"End of a phase in {turn}" if step.written.turn else "End of a phase"
    if step.when:
        return {"end of turn": f"End of {turn}", "end of game": "End of the game"}[step.when]
    return f"In {turn}" if step.claims or step.written.turn else None


def _given(mission: Mission, played: Played) -> str | None:
    step, sides = played.step, mission.layout.sides
    by_status: dict[str, list[str]] = {}
    for name, status in (*step.objectives.items(), *step.sectors.items()):
        by_status.setdefault(status_words(status, sides), []).append(name)
    parts = [f"{status}: {listed(names)}" for status, names in by_status.items()]
    parts += [f"{name}: {value}" for name, value in step.facts.items()]
    parts += [f"{name} is worth {value}" for name, value in step.values.items()]
    if step.secured_by:
        parts.append(f"{step.secured_by} has secured the objective")
    return " ".join(map(sentence, parts)) or None


def _step(mission: Mission, played: Played, *, scores: bool) -> StepView:
    verdict, measure = played.verdict, mission.layout.measure
    sums = [
        UnitSum(
            count.unit.name,
            control.unit_title(count),
            control.unit_sum(verdict, count),
            count.unit.profile,
            [(m.counts, control.model_reason(verdict, count, m, measure)) for m in count.models],
        )
        for count in (verdict.units if verdict and played.step.units is not None else ())
        if verdict
    ]
    events = list(_events(mission, played))
    if scores and not events and played.step.when in SCORING_MOMENTS:
        events = ["Nobody scores."]
    score = ", ".join(f"{side} {vp}" for side, vp in played.score.items())
    label = "Known VP only" if played.incomplete else "VP"
    victory = mission.scoring.victory
    return StepView(
        played=played,
        heading=_heading(played),
        prose=played.step.written.text,
        given=_given(mission, played),
        sums=sums,
        verdict=control.verdict_words(verdict) if verdict else None,
        notes=list(control.verdict_notes(mission, verdict)) if verdict and sums else [],
        events=events,
        score=f"{label}: {score}." if scores else None,
        result=result_words(played.result, victory) if played.result and victory else None,
    )


def _events(mission: Mission, played: Played) -> Iterator[str]:
    repeats = 0
    for event, following in zip(played.events, [*played.events[1:], None], strict=False):
        repeats += 1
        if isinstance(event, Change):
            yield _change_words(mission, event)
        elif event == following:
            continue
        else:
            if len(options := played.options.get(event.award, [])) > 1:
                offers = listed((f"{gain.source} for {gain.vp}" for gain in options), "or")
                yield f"{event.side} can choose {offers}."
            yield _entry_words(event, repeats)
        repeats = 0


def _entry_words(entry: Entry, times: int) -> str:
    parts = [
        f"{gain.source or ''} {'unknown' if gain.vp is None else gain.vp}".strip()
        + (f" with {listed(gain.because)}" if gain.because else "")
        for gain in entry.gains
        if gain.source or gain.because
    ]
    parts += ["doubled"] * entry.doubled
    if entry.asked != entry.vp:
        parts.append(f"limited from {entry.asked}")
    vp = "an unknown number of" if entry.vp is None else entry.vp
    amount = f"{times} × {vp}" if times > 1 else vp
    label = entry.award.name or award_label(entry.award)[:1].lower() + award_label(entry.award)[1:]
    working = f" ({'; '.join(parts)})" if parts else ""
    return f"{entry.side} scores {amount} VP for {label}{working}."


def _change_words(mission: Mission, change: Change) -> str:
    side, award, before, after = change
    if after is None:
        return f"{before.name} is removed."
    if award.then != "advance others":
        return f"{side} uses {award.name}: {before.name} is now worth {after.value}."
    sector = sector_of(mission.layout, after)
    stays = after.shape.centre == before.shape.centre or sector is None
    move = "can advance no further" if stays else "advances one sector"
    return f"{before.name} {move}, and is worth {after.value}."
