kind: pack
title: Club missions
system: wh40k-11e
summary: Six original missions, one on each standard deployment. They are not official.
tags: [club mission]
table: 60 x 44
roll:
  1: signal-fires
  2: the-long-road
  3: salvage-rights
  4: fault-line
  5: rising-water
  6: all-in
setup:
  deploys first: Defender
  goes first: roll-off winner
  text: Roll off to choose sides. Deploy one unit at a time, taking turns.
length: 5
victory: most vp
provenance:
  zones:
    status: recovered
    source: wn-mitch/40kdc-data
    note: The zones and objective points are a standard deployment. The terrain, scoring and rules are this site's own.
