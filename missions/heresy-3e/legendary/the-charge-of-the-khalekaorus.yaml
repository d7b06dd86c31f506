title: The Charge of the Khalekaorus
pack: leviathan
summary: An Iron Warriors armoured column drives across four sectors while the Mechanicum holds its markers.
tags: [legendary, tanks]

armies:
  Attacker: The Khalekaorus. An Iron Warriors primary detachment from the Legiones Astartes list, and at least one Lord of War.
  Defender: A Mechanicum primary detachment, ideally with an Alpha Legion allied detachment from the Legiones Astartes list.

sectors:
  - {name: Sector 1, number: 1, rect: {from: [0, 0], to: [36, 24]}}
  - {name: Sector 2, number: 2, rect: {from: [0, 24], to: [36, 48]}}
  - {name: Sector 3, number: 3, rect: {from: [36, 0], to: [54, 48]}}
  - {name: Sector 4, number: 4, rect: {from: [54, 0], to: [72, 48]}}
zones:
  - {name: Attacker's zone, side: Attacker, strip: {edge: right, depth: 18}}
  - {name: Defender's zone, side: Defender, rect: {from: [13, 0], to: [27, 48]}}
edges:
  - {edge: left, side: Defender, kind: reserves}
objectives:
  - {name: North, marker: [18, 12]}
  - {name: South, marker: [18, 36]}
  - {name: Forward, marker: [27, 24]}

scoring:
  - {side: Attacker, when: end of own turn, for each: sector held, vp: 2}
  - {side: Defender, when: end of own turn, for each: objective held, vp: 2}
  - use: Last Man Standing (2)
  - use: Slay the Warlord (2)
  - {use: Overrun (4), side: Attacker}
  - {use: Break their Strength (6), side: Defender}
  - use: Vanguard kill
  - use: Sudden Death

rules:
  - name: First Contact
    side: Defender
    text: Only your allied units start on the table.
  - name: Turning of the Tide
    side: Attacker
    text: >-
      If you are behind when turn 4 starts, you may withdraw. You then score Overrun in your own
      zone instead of the enemy's.
  - name: Every sector pays the same
    text: The source's introduction speaks of sectors of higher value, but the scoring pays 2 VP for each. Follow the scoring.

examples:
  - title: A big tank across the line counts for nothing
    sector: Sector 3
    units:
      - {name: Super-heavy, side: Attacker, base: {hull: 9 x 5}, hull_points: 12, keywords: [Vehicle, Super-heavy], models: [[53, 14]]}
      - {name: Escort, side: Attacker, base: {hull: 5 x 3}, hull_points: 4, keywords: [Vehicle], models: [[48, 30]]}
      - {name: Battle tank, side: Defender, base: {hull: 6 x 4}, hull_points: 6, keywords: [Vehicle], models: [[41, 38]]}
    expect: {holder: Defender, totals: {Attacker: 4, Defender: 6}}

provenance:
  length: &page {status: recovered, source: jean-desaintangel/horus_heresy}
  First Contact: *page
  Turning of the Tide: *page
  setup: *page
  sequence: *page
