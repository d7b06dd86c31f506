title: Breakthrough
pack: onslaught
summary: The middle markers start halfway to the Defender, whose reserves can close in from either flank.
briefing: The two middle markers reach the last row in one advance, far from the Attacker's support.

zones:
  - {name: Attacker's zone, side: Attacker, strip: {edge: bottom, depth: 12}}
edges:
  - {edge: top, side: Defender}
  - {edge: left, side: Defender, kind: reserves}
  - {edge: right, side: Defender, kind: reserves}
objectives:
  - {name: Alpha, marker: [9, 30], value: 1}
  - {name: Beta, marker: [27, 18], value: 1}
  - {name: Gamma, marker: [45, 18], value: 1}
  - {name: Delta, marker: [63, 30], value: 1}
rules:
  - use: Seize the Initiative
  - name: Encircling Reinforcements
    side: Defender
    text: Your reserves may enter from either short edge.

examples:
  - title: Outriders from the flank
    text: The core rules bar Cavalry from holding a marker. Onslaught does not.
    objective: Alpha
    when: end of own turn
    side: Defender
    turn: 2
    units:
      - {name: Outriders, side: Defender, base: 60 x 35mm, keywords: [Cavalry], models: [[6, 28.2], [5.6, 30], [6, 31.8]]}
      - {name: Breachers, side: Attacker, base: 32mm, models: [[10.8, 31], [11, 29.4], [13.2, 31]]}
    facts: {Beta: Attacker, Gamma: Attacker, Delta: Attacker}
    expect: {holder: Defender, score: {Defender: 1}}

provenance:
  Encircling Reinforcements:
    status: stated
    note: Its name is from jean-desaintangel/horus_heresy.
