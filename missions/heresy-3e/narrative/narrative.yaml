kind: pack
title: Narrative missions
system: heresy-3e
summary: Five stories won by major or minor victory. Their sources give no map, table or game length.
tags: [narrative]
table: 72 x 48
setup: {deploys first: unknown, goes first: unknown}
length: 4
rules:
  - name: Reading the result
    text: >-
      The tiers decide who wins, even against the VP. VP matter only where the tiers do not settle
      it. A secondary that names no side goes to the side that it favours, one paid for each kill
      goes to the killer, and a 12" area means a 12" radius. An objective is neutralised if it is
      destroyed, sabotaged or held by the Attacker, and intact if it is not destroyed.
provenance:
  map:
    status: illustrative
    note: The source has no map. This sketch follows its words.
  table: {status: illustrative, note: The table's size is unknown.}
  length: {status: house ruling, note: The game's length is unknown.}
  control: {status: house ruling, note: "The source names no control rule, so the core one is used."}
  Reading the result: house ruling
