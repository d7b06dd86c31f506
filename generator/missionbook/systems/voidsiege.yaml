kind: system
title: VoidSiege

objectives:
  term: Models in range
  counts: models
  holder: uncontested
  marker: {size: 25mm, range: 2, from: edge}

glossary:
  - name: Victory Points
    aliases: [VP]
    text: What a scenario awards.
  - name: Command Point
    aliases: [CP]
    text: A resource that a player spends during a turn. The VoidSiege core rules say how it is gained.

provenance:
  objectives:
    status: house ruling
    source: VoidSiege Scenario 7
    note: The 2" range is stated, but not how to measure it. Here it is flat, from base edge to token edge.
  marker size:
    status: illustrative
    note: The size of a token is unknown. It is drawn as 25 mm.
