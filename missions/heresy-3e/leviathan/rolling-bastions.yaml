title: Rolling Bastions
pack: leviathan
summary: Tanks decide who holds each quarter, and that decides what the Defender's marker in it is worth.

sectors:
  - {name: Sector 1, number: 1, rect: {from: [0, 0], to: [36, 24]}}
  - {name: Sector 2, number: 2, mirror: {of: Sector 1, flip: left-right}}
  - {name: Sector 3, number: 3, twin: Sector 2}
  - {name: Sector 4, number: 4, twin: Sector 1}
zones:
  - {name: Attacker's zone, side: Attacker, strip: {edge: bottom, depth: 18}}
  - {name: Defender's zone, side: Defender, strip: {edge: top, depth: 12}}
edges:
  - {edge: bottom, side: Attacker}
objectives:
  - {name: Marker 1, marker: [18, 12]}
  - {name: Marker 2, marker: [54, 12]}
  - {name: Marker 3, marker: [18, 36]}
  - {name: Marker 4, marker: [54, 36]}

scoring:
  - {side: Attacker, when: end of own turn, for each: sector held, vp: 2}
  - side: Defender
    when: end of own turn
    for each: objective held
    vp: {own sector: 3, unheld sector: 2, enemy sector: 1}
  - use: Break their Strength (3)
  - use: Slay the Warlord (3)
  - {use: Overrun (3), side: Attacker}
  - {use: Last Man Standing (3), side: Defender}
  - use: Vanguard kill
  - use: Sudden Death
rules:
  - use: Seize the Initiative

examples:
  - title: One inch over the line
    sector: Sector 1
    units:
      - {name: Heavy tank, side: Attacker, base: {hull: 7 x 4}, hull_points: 10, keywords: [Vehicle], models: [[7.5, 6]]}
      - name: Light tanks
        side: Attacker
        base: {hull: 4 x 3}
        hull_points: 3
        keywords: [Vehicle]
        models: [[16, 5.5], {at: [23.5, 5.5], hull_points: 1}]
      - {name: Guard tank, side: Defender, base: {hull: 4 x 3}, hull_points: 5, keywords: [Vehicle], models: [[6, 17.5]]}
      - {name: Super-heavy, side: Defender, base: {hull: 8 x 5}, hull_points: 12, keywords: [Vehicle, Super-heavy], models: [[33, 17.5]]}
    expect: {holder: Attacker, totals: {Attacker: 14, Defender: 5}}
  - title: Three markers, three prices
    steps:
      - when: end of own turn
        side: Attacker
        turn: 2
        facts:
          Sector 1: Defender
          Sector 2: nobody
          Sector 3: Attacker
          Sector 4: Attacker
          Marker 1: Defender
          Marker 2: Defender
          Marker 3: Defender
      - {when: end of own turn, side: Defender}
    expect: {score: {Attacker: 4, Defender: 6}}
