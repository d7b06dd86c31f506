"""The sentences of scoring and game length, from the rows that the engine evaluates."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from missionbook.model.mission import Mission
from missionbook.model.scoring import Award, Compares, Condition, Count, FactIs, Group, Length
from missionbook.view.words import Line, counted, flag, listed, sentence

MOMENTS = {
    "end of own turn": "at the end of each own turn",
    "end of turn": "at the end of each turn",
    "end of game": "at the end of the game",
}
NUMBER_FORMS = {">=": "{} or more", "<=": "{} or fewer", "=": "exactly {}"}
NUMBER_FORMS |= {">": "more than {}", "<": "fewer than {}"}
COUNT_FORMS = {">": "more {} than {}", "<": "fewer {} than {}", "=": "as many {} as {}"}
COUNT_FORMS |= {">=": "at least as many {} as {}", "<=": "no more {} than {}"}


def group_words(group: Group) -> str:
    return group.word.replace("by enemy", "by the enemy")


def count_words(count: Count, *, plural: bool = True) -> str:
    if count.fact:
        return count.fact
    if count.group is None:
        return f"sector{'s' * plural} with a friendly unit wholly inside"
    return f"{count.what if plural else count.what[:-1]} {group_words(count.group)}"


def condition_words(conditions: Iterable[Condition]) -> str:
    return listed(map(_condition, conditions))


def _condition(condition: Condition) -> str:
    if isinstance(condition, FactIs):
        fact, state = condition
        if state == "yes":
            return fact
        # "Colossi dead" reads as it is; "no" and a name need the colon.
        return f"{fact}{':' * (state == 'no' or not state.islower())} {state}"
    if not isinstance(condition, Compares):
        return f"{condition.name} {group_words(condition.group)}"
    count, sign, other = condition
    if isinstance(other, int):
        return f"{NUMBER_FORMS[sign].format(other)} {count_words(count)}"
    rival = "the enemy" if other is None else count_words(other)
    return COUNT_FORMS[sign].format(count_words(count), rival)


def award_label(award: Award) -> str:
    """A few words for a score sheet."""
    if award.name:
        return award.name
    if award.count:
        return sentence(count_words(award.count, plural=not award.pick_one))[:-1]
    return sentence(condition_words(award.conditions) or award.when)[:-1]


def _payment(award: Award) -> str:
    vp, count = award.vp, award.count
    what = (
        count and f"{'one chosen' if award.pick_one else 'each'} {count_words(count, plural=False)}"
    )
    if count and count.fact:
        what = f"each of: {count.fact}" if not award.pick_one else f"any of: {count.fact}"
    if isinstance(vp, dict):
        return (
            f"for {what}: {vp['own sector']} VP in a friendly sector, {vp['unheld sector']} in a "
            f"sector that nobody holds, {vp['enemy sector']} in an enemy sector"
        )
    if vp == "value":
        return f"the value of {what or 'the objective'}"
    if vp == "sector number":
        return f"the sector number of {what}"
    amount = "an unknown number of VP" if vp == "unknown" else f"{vp} VP"
    return f"{amount} for {what}" if what else amount


def _turns(award: Award) -> str:
    if award.to_turn == award.from_turn:
        return f"in turn {award.from_turn} only"
    if award.to_turn:
        return f"in turns {award.from_turn} to {award.to_turn}"
    return f"from turn {award.from_turn}" if award.from_turn > 1 else ""


def _award_sentences(mission: Mission, award: Award) -> Iterator[str]:
    parts = [MOMENTS.get(award.when, ""), _turns(award)]
    parts += [
        f"at {'an' if award.objective == 'unnumbered' else 'a'} {award.objective} objective"
    ] * bool(award.objective)
    parts += [f"with {condition_words(award.conditions)}"] * bool(award.conditions)
    if award.vp is not None:
        parts.append(f"score {_payment(award)}")
    if award.set_value is not None:
        parts.append(f"give it a value of {award.set_value}")
    if any(parts):
        yield ", ".join(filter(None, parts)) + (", once in the game" if award.once else "")
    if award.bonus:
        yield f"add {award.bonus[1]} VP if the unit includes a {award.bonus[0]} model"
    if award.doubled_if:
        yield f"doubled with {condition_words(award.doubled_if)}"
    limits = ((award.max, "in a turn"), (award.max_per_game, "in the game"))
    if caps := [f"{most} VP {span}" for most, span in limits if most is not None]:
        yield f"at most {listed(caps)}"
    if award.unless:
        yield f"void after {award.unless}"
    if award.then == "advance others" and (advance := mission.scoring.advance):
        yield (
            f"each of the others advances one sector towards the {advance.towards} edge, if it "
            f"can, and its value rises by {advance.add}, to at most {advance.max}"
        )
    elif award.then:
        yield {"remove": "then remove the objective", "end game": "the game then ends"}[award.then]


def award_lines(mission: Mission) -> list[Line]:
    return [
        Line(
            award.name,
            " ".join(map(sentence, _award_sentences(mission, award))),
            award.text,
            "unknown"
            if award.vp == "unknown"
            else flag(mission.mark(award.name), mission.mark("scoring")),
            award.sides[0] if len(award.sides) == 1 else None,
            award.key,
            award.shared,
        )
        for award in mission.scoring.awards
    ]


def extra_turn_words(length: Length) -> str:
    assert length.extra is not None
    (low, high), by, optional = length.extra
    faces = str(low) if low == high else f"{low}+" if high == 6 else f"{low}–{high}"
    roller = {"side behind": "the side with fewer VP", None: "one player"}.get(by, by)
    odds = Fraction(high - low + 1, 6)
    text = (
        f"After turn {length.turns}, {roller} {'may roll' if optional else 'rolls'} a D6. "
        f"On {faces}, play one more turn "
        f"({odds.numerator} in {odds.denominator}, {float(odds):.0%})."
    )
    return text + (" If VP are level, nobody rolls." if by == "side behind" else "")


def length_lines(mission: Mission) -> list[Line]:
    if (length := mission.scoring.length) is None:
        return []
    mark, turns = mission.mark("length"), length.turns
    text = {"none": "There is no turn limit.", "unknown": "The number of turns is unknown."}.get(
        str(turns), f"The game lasts {counted(turns if isinstance(turns, int) else 0, 'turn')}."
    )
    status = "unknown" if turns == "unknown" else flag(mission.mark("turns"), mark)
    lines = [Line("Length", text, length.text, status)]
    if length.extra:
        status = flag(mission.mark("extra turn"), mark)
        lines.append(Line("Extra turn", extra_turn_words(length), flag=status))
    return lines
