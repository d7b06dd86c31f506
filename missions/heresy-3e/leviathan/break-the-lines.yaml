title: Break the Lines
pack: leviathan
summary: The Defender's markers are worth more the closer they lie to the Attacker's wedge.

sectors:
  - {name: Sector 1, number: 1, rect: {from: [0, 0], to: [72, 12]}}
  - {name: Sector 2, number: 2, rect: {from: [0, 12], to: [72, 24]}}
  - {name: Sector 3, number: 3, twin: Sector 2}
  - {name: Sector 4, number: 4, twin: Sector 1}
zones:
  - {name: Attacker's zone, side: Attacker, polygon: [[0, 48], [36, 30], [72, 48]]}
  - {name: Defender's zone, side: Defender, strip: {edge: top, depth: 18}}
edges:
  - {edge: bottom, side: Attacker}
objectives:
  - {name: Rear, marker: [36, 9]}
  - {name: East, marker: [52, 20]}
  - {name: West, marker: [20, 28]}
  - {name: Front, marker: [36, 39]}

scoring:
  - {side: Attacker, when: end of own turn, for each: sector held, vp: 2}
  - {side: Defender, when: end of own turn, for each: objective held, vp: sector number}
  - use: Last Man Standing (3)
  - use: Overrun (3)
  - {use: Break their Strength (3), side: Attacker}
  - {use: Slay the Warlord (3), side: Defender}
  - use: Vanguard kill
  - use: Sudden Death
rules:
  - use: Seize the Initiative

examples:
  - title: A forward marker pays triple
    when: end of own turn
    side: Defender
    turn: 2
    facts: {Rear: Defender, West: Defender}
    expect: {score: {Defender: 4}}
