title: "Ambush at Rho:19"
pack: legendary
summary: Solar Auxilia tanks spring a trap on an Iron Warriors patrol, which has only to survive.
tags: [legendary, tanks]

armies:
  Attacker: >-
    Loyalist Solar Auxilia, up to 3000 points, with Vehicle and Walker models only. Its one allied
    detachment, if any, is up to two Xiphon Interceptors, whatever the force chart says.
  Defender: >-
    Traitor Iron Warriors, up to 3000 points, with no allies. Every model is a Vehicle with a
    Movement above 0. Split it into a Patrol Section, of at most half the points, and a Reaction
    Force, which takes every Super-heavy and Flyer.
briefing: Other factions can play the same ambush at another point in the war.
setup:
  deploys first: Defender
  goes first: Attacker
  text: Follow the core sequence in the Horus Heresy rulebook, with this map and no objectives.
  sides:
    Attacker: You may place Disguised Wrecks. Your whole army starts in reserve.
    Defender: Deploy the Patrol Section. The Reaction Force starts in reserve.

zones:
  - {name: Attacker north, side: Attacker, strip: {edge: top, depth: 6}}
  - {name: Attacker south, side: Attacker, strip: {edge: bottom, depth: 6}}
  - {name: Defender's zone, side: Defender, rect: {from: [0, 18], to: [72, 30]}}
props:
  - {name: Convoy Route, kind: Convoy Route, line: [[0, 24], [72, 24]]}
terrain:
  - {name: West crater, kind: crater, circle: {at: [10.5, 24], radius: 2.5}}
  - {name: East crater, kind: crater, circle: {at: [64, 19], radius: 2.5}}
  - {name: Wreck 1, kind: wreck, rect: {at: [13, 9], size: 4 x 2.5}}
  - {name: Wreck 2, kind: wreck, rect: {at: [34.5, 11], size: 4 x 2.5}}
  - {name: Wreck 3, kind: wreck, rect: {at: [52.5, 10], size: 4 x 2.5}}
  - {name: Wreck 4, kind: wreck, rect: {at: [14, 36], size: 4 x 2.5}}
  - {name: Wreck 5, kind: wreck, rect: {at: [54, 36], size: 4 x 2.5}}
placement:
  - name: Wreck positions
    side: Attacker
    away from: {Convoy Route: 4}
    applies to: [Wreck 1, Wreck 2, Wreck 3, Wreck 4, Wreck 5]

facts:
  Patrol: [alive, destroyed]
  Attacker's ground units: [some left, wiped out]
length: {turns: 4, extra turn: {roll: 1-2, by: Defender}}
victory:
  outcomes:
    - {name: Survive the Assault, win: Defender, if: {Patrol: alive}}
    - {name: Survive the Assault, win: Defender, if: {Attacker's ground units: wiped out}}
  otherwise: Attacker
  text: The Patrol is alive while one of its models is. Ground units are all but Flyers.

rules:
  - name: Staged Reinforcements
    side: Attacker
    text: You must bring on D3+2 units in each own turn. Any still in reserve at the end count as destroyed.
  - name: Disguised Wrecks
    side: Attacker
    text: >-
      Place up to five immobile tanks of 2 HP, more than 4" from the Convoy Route. One cannot be
      attacked until it has used **Ambush Fire**: free Snap Shots at an enemy that ends a move within 12".
  - name: Hour of Reckoning
    side: Defender
    text: The Reaction Force arrives together, from one table edge, in turn 3 on 4+ or else in turn 4.
  - name: Vectored Attack Runs
    text: Flyers may take only Strike assignments.

examples:
  - title: The patrol dies, but so does the ambush
    facts: {Patrol: destroyed, Attacker's ground units: wiped out}
    expect: {winner: Defender}
  - title: A clean kill
    facts: {Patrol: destroyed, Attacker's ground units: some left}
    expect: {winner: Attacker}

provenance:
  terrain: {status: illustrative, note: The Attacker chooses where the wrecks go.}
  Staged Reinforcements: &page {status: recovered, source: jean-desaintangel/horus_heresy}
  Disguised Wrecks: *page
  Hour of Reckoning: *page
  Vectored Attack Runs: *page
  Wreck positions:
    status: recovered
    source: jean-desaintangel/horus_heresy
    note: Exactly 4" is too close.
