title: Reconnaissance in Force
pack: armoured-spearhead
summary: Infantry screens meet in the middle while the tanks come up on the flanks or wait in reserve.
aliases: [The Spoils of Cunning, Recon in Force]

setup:
  deploys first: roll-off loser
  goes first: first to deploy
  text: At least half of your units that have a Vehicle, rounded down, start in reserve.
zones:
  - name: A west flank
    side: Side A
    rect: {from: [0, 0], to: [12, 18]}
    only: &tanks units made entirely of Vehicles, which may carry any passengers
  - {name: A east flank, side: Side A, rect: {from: [60, 0], to: [72, 18]}, only: *tanks}
  - name: A primary
    side: Side A
    rect: {from: [18, 0], to: [60, 18]}
    only: units with no Vehicles, or whose Vehicles are all Fast
  - {name: B west flank, mirror: {of: A west flank, flip: top-bottom}}
  - {name: B east flank, mirror: {of: A east flank, flip: top-bottom}}
  - {name: B primary, mirror: {of: A primary, flip: top-bottom}}

scoring:
  - use: First Strike (6)
    text: Claim it if a unit made entirely of Infantry wipes out an enemy unit during your own turn.
  - use: Last Man Standing (9)
    text: Claim it if you have more all-Vehicle units on the table with no Routed model than the enemy.

examples:
  - title: Infantry strike first, and tanks stand last
    steps:
      - {turn: 1, claims: [{award: First Strike, side: Side A}]}
      - {when: end of game, claims: [{award: Last Man Standing, side: Side B}]}
    expect: {winner: unknown, score: {Side A: 6, Side B: 9}}

provenance:
  map:
    status: recovered
    source: jean-desaintangel/horus_heresy
    note: The 6" gap is on the left for both sides, as drawn there, so the zones are mirrored and not turned.
