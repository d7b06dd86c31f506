title: Motherlode
system: voidsiege
summary: Scenario 7. Tap the tokens to learn their worth, and stop on exactly 7 VP.
aliases: [Scenario 7, Smash and Grab]
tags: [skirmish]
table: 48 x 48
sides: [First player, Second player]

zones:
  - {name: First player's zone, side: First player, strip: {edge: top, depth: 12}}
  - {name: Second player's zone, twin: First player's zone}
objectives:
  - {name: Centre, marker: [24, 24]}
  - {name: West, marker: [12, 24]}
  - {name: East, twin: West}
placement:
  - name: Extra tokens
    count: 2
    from edges: 12
    apart: 12
    away from: {Centre: 12}
    applies to: [West, East]

setup:
  deploys first: First player
  goes first: First player
  text: >-
    Follow the VoidSiege Setup section, and roll off for the first player. One token goes in the
    centre. The first player then places an extra token, and the second player the other. Each
    player deploys within 12" of their own edge.

facts:
  the side annihilated: [nobody, First player, Second player]
scoring:
  - {name: Tokens held, when: end of turn, from turn: 2, for each: objective held, vp: value}
  - name: Tap
    when: declared
    objective: unnumbered
    set value: D3
    text: The unit must be within 2" of it.
  - name: Cap
    when: declared
    objective: numbered
    from turn: 2
    vp: value
    then: remove
    text: The unit must be within 2" of it.
length:
  turns: none
victory:
  exactly: 7
  over: loses
  both: draw
  outcomes:
    - {name: Annihilation, win: First player, when: at once, if: {the side annihilated: Second player}}
    - {name: Annihilation, win: Second player, when: at once, if: {the side annihilated: First player}}
  text: A player is annihilated when they have no model left to command.

rules:
  - name: Tapping and Capping
    text: >-
      When you would activate a unit within 2" of a token, you may discard a Command Point
      instead. The unit counts as activated and does nothing else. This is not a command, so it
      takes no command token and no command restrictions. Tap a token that has no number, and Cap
      one that has. Nearby enemies stop neither, and a token pays its holder whoever tapped it.
  - name: Battle Formations
    text: >-
      Deploy each unit wholly inside your zone, with every model within 2" of another in its unit,
      and more than 2" from any other unit.
  - name: One holder a token
    text: >-
      The scenario lets both players score one token in a turn, but that cannot happen: each
      player's model in range denies the other. Neither scores.
  - name: Scoring steps
    text: >-
      End-of-turn scoring is compulsory, and is added up as one step, so you cannot stop at 7 on
      the way. Each Cap is a step of its own. If both players pass 7 in one step, it is a draw. With
      every token gone, only Annihilation or an agreed draw is left.
  - name: Other rules
    text: This scenario overrides the core rules only where it says so.

examples:
  - title: Tap, hold, then Cap for the win
    objective: Centre
    score: {First player: 3, Second player: 4}
    steps:
      - turn: 3
        units:
          - {name: Miners, side: First player, base: 25mm, models: [[22, 24], [22.4, 22.6]]}
          - {name: Raiders, side: Second player, base: 25mm, models: [[27, 24]]}
        claims: [{award: Tap, side: First player, roll: 2}]
      - when: end of turn
        expect: {score: {First player: 5}}
      - turn: 4
        claims: [{award: Cap, side: First player}]
    expect: {winner: First player, score: {First player: 7}}
  - title: One model denies any number
    objective: Centre
    units:
      - {name: Miners, side: First player, base: 25mm, models: [[22, 24], [22.4, 22.6], [22.4, 25.4]]}
      - {name: Raiders, side: Second player, base: 25mm, models: [[685.4mm, 24]]}
    expect: {holder: nobody}
  - title: Holding too much
    score: {First player: 5, Second player: 4}
    when: end of turn
    turn: 4
    values: {Centre: 2, West: 1}
    facts: {Centre: First player, West: First player}
    expect: {winner: Second player, score: {First player: 8}}

provenance:
  scoring: {status: stated, source: VoidSiege Scenario 7}
  map:
    status: illustrative
    note: The table's size is unknown, and players choose where the two extra tokens go.
  table: illustrative
  Extra tokens:
    status: house ruling
    note: Measure to a token's centre, and keep 12" from the central token too.
  Battle Formations: &rulebook {status: recovered, source: "the VoidSiege rulebook, Scenarios 1 and 5"}
  Annihilation: *rulebook
  One holder a token: house ruling
  Scoring steps: house ruling
  Centre: stated
