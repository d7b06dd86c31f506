title: Clash of Iron
pack: armoured-spearhead
summary: Tanks line up 12" apart with the infantry behind them, and a kill in your first turn pays 5 VP.
aliases: [Tank Killer]

zones:
  - name: A primary
    side: Side A
    rect: {from: [0, 12], to: [72, 18]}
    only: units made entirely of Vehicles, which may carry any passengers
  - name: A secondary
    side: Side A
    strip: {edge: top, depth: 12}
    only: units with no Vehicles, or whose Vehicles are all Fast
  - {name: B primary, mirror: {of: A primary, flip: top-bottom}}
  - {name: B secondary, mirror: {of: A secondary, flip: top-bottom}}

scoring:
  - use: First Strike (5)
  - use: Giant Killer (1)

examples:
  - title: A lead that proves nothing
    steps:
      - {turn: 1, claims: [{award: First Strike, side: Side A}]}
      - {turn: 3, claims: [{award: Giant Killer, side: Side B}]}
      - when: end of game
    expect: {winner: unknown, score: {Side A: 5, Side B: 1}}
