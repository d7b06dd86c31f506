"""Clubs and their events."""

from missionbook.schema.base import Many, Model, Several, doc, required
from missionbook.schema.mission import Link
from missionbook.schema.scalars import Id, Markdown, Name, Prose
from missionbook.schema.system import File


class Ruling(Model):
    """A house ruling. It is shown as the club's, and changes no mission."""

    name: Name = required("What it is about.")
    text: Markdown = required("The ruling.")
    missions: Several[Name] = doc("The missions that it is for; by default all.", ())


class Club(File):
    """A club: `kind: club`."""

    name: Name = required("The club's name.")
    summary: Markdown | None = doc("Who you are.")
    logo: Prose | None = doc("A PNG, JPEG or WebP file, by its path from this file.")
    meets: Prose | None = doc("Where and when.")
    links: Many[Link] = doc("The club's own pages.", ())
    missions: Several[Name] = doc("Ids of the missions that it plays, or `system/id`.", ())
    events: Several[Id] = doc("Its events. An event that names the club is listed anyway.", ())
    rulings: Many[Ruling] = doc("Its house rulings.", ())


class Round(Model):
    """One round of an event. A bare mission id is enough."""

    shorthand = "mission"

    name: Name | None = doc('By default "Round 1" and so on.')
    time: Prose | None = doc("When it starts.")
    mission: Name = required("The mission's id, or `system/id`.")


class Event(File):
    """An event: `kind: event`."""

    title: Name = required("The event's name.")
    summary: Markdown | None = doc("What players should know.")
    club: Id | None = doc("The club that runs it, whose rulings go in the pack.")
    date: Prose | None = doc("Shown as typed.")
    venue: Prose | None = doc("Where it is.")
    rounds: Many[Round] = required("The rounds, in order.")
    rulings: Many[Ruling] = doc("Rulings for this event alone.", ())
