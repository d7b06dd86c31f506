title: Fault Line
pack: club-missions
summary: Crucible of Battle on shaking ground, where the middle pays best and nerves give way.
aliases: [Crucible of Battle]

zones:
  - {name: Attacker's zone, side: Attacker, polygon: [[0, 0], [30, 44], [0, 44]]}
  - {name: Defender's zone, twin: Attacker's zone}

terrain:
  - {name: Sinkhole, kind: crater, circle: {at: [30, 22], radius: 4}}
  - {name: West works, kind: ruin, rect: {at: [14, 32], size: 8 x 6}}
  - {name: East works, twin: West works}
  - {name: North mill, kind: ruin, rect: {at: [20, 8], size: 8 x 6}}
  - {name: South mill, twin: North mill}
  - {name: West ridge, kind: wall, rect: {at: [18, 20], size: 8 x 2}, rotate: 55}
  - {name: East ridge, twin: West ridge}
  - {name: North silo, kind: ruin, rect: {at: [33, 10], size: 4 x 8}}
  - {name: South silo, twin: North silo}

objectives:
  - {name: Rift, terrain: Sinkhole, value: 5}
  - {name: West, terrain: West works, value: 2}
  - {name: East, twin: West}
  - {name: North, terrain: North mill, value: 4}
  - {name: South, twin: North}

scoring:
  - {name: Survey, when: end of own turn, from turn: 2, for each: objective held, vp: value, max: 13}

rules:
  - name: Tremor
    text: >-
      In your Command phase from turn 3, each of your units in range of the **Rift** takes a
      Battle-shock test, unless it has already taken one in that phase.

examples:
  - title: Shaken on the brink
    objective: Rift
    units:
      - name: Boyz
        side: Attacker
        keywords: [Battle-shocked]
        models: [[27.5, 21], [27.5, 22.5], [28.5, 23.7], [29, 21.7], [26, 21.7]]
      - {name: Heavy infantry, side: Defender, models: [[33, 20.5]]}
    expect: {holder: Defender, totals: {Attacker: 0, Defender: 1}}
  - title: The middle is worth the risk
    steps:
      - when: end of own turn
        side: Attacker
        turn: 2
        facts: {West: Attacker, North: Attacker, East: Defender, South: Defender}
      - {when: end of own turn, side: Defender, facts: {Rift: Defender}}
    expect: {score: {Attacker: 6, Defender: 11}}
