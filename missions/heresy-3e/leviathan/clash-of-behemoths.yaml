title: Clash of Behemoths
pack: leviathan
summary: The Attacker scores for driving deep, and more for doing it with a Super-heavy.

armies:
  Attacker: Must include a Lord of War.
  Defender: Must include a Lord of War.
sectors:
  - {name: Sector 1, number: 1, rect: {from: [0, 0], to: [18, 48]}}
  - {name: Sector 2, number: 2, rect: {from: [18, 0], to: [36, 48]}}
  - {name: Sector 3, number: 3, twin: Sector 2}
  - {name: Sector 4, number: 4, twin: Sector 1}
zones:
  - {name: Attacker's zone, side: Attacker, polygon: [[0, 0], [18, 0], [27, 24], [18, 48], [0, 48]]}
  - {name: Defender's zone, side: Defender, strip: {edge: right, depth: 27}}
edges:
  - {edge: left, side: Attacker}
objectives:
  - {name: West, marker: [27, 24], value: 2}
  - {name: North, marker: [45, 14], value: 2}
  - {name: South, marker: [45, 34], value: 2}
  - {name: East, marker: [63, 24], value: 2}

scoring:
  - name: Push forward
    side: Attacker
    when: end of own turn
    for one: sector occupied
    vp: sector number
    bonus: {keyword: Super-heavy, vp: 2}
  - {side: Defender, when: end of own turn, for each: objective held, vp: value}
  - use: Last Man Standing (2)
  - use: Slay the Warlord (2)
  - {use: Overrun (4), side: Attacker}
  - {use: Break their Strength (4), side: Defender}
  - use: Vanguard kill
  - use: Sudden Death
rules:
  - use: Seize the Initiative
  - name: Presence, not control
    side: Attacker
    text: >-
      The source's introduction says to control sectors, but the scoring asks only for a unit wholly inside one.
      Follow the scoring: Hull Points do not matter here.

examples:
  - title: Sector 2 beats sector 3
    when: end of own turn
    side: Attacker
    turn: 2
    units:
      - {name: Rearguard, side: Attacker, base: {hull: 4 x 3}, keywords: [Vehicle], models: [[6, 21.5]]}
      - {name: Super-heavy, side: Attacker, base: {hull: 10 x 6}, keywords: [Vehicle, Super-heavy], models: [[27, 33]]}
      - {name: Scout tank, side: Attacker, base: {hull: 4 x 3}, keywords: [Vehicle], models: [[42, 21.5]]}
      - {name: Across the line, side: Attacker, base: {hull: 10 x 6}, keywords: [Vehicle, Super-heavy], models: [[57, 33]]}
    expect: {score: {Attacker: 4}}
