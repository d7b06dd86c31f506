title: Signal Fires
pack: club-missions
summary: A first game on Dawn of War. Keep the beacons lit, and light more than the enemy.
aliases: [Dawn of War]
tags: [club mission, beginner]

zones:
  - {name: Attacker's zone, side: Attacker, strip: {edge: top, depth: 12}}
  - {name: Defender's zone, twin: Attacker's zone}

terrain:
  - {name: Watch hall, kind: ruin, rect: {at: [30, 22], size: 10 x 6}}
  - {name: North keep, kind: ruin, rect: {at: [30, 6], size: 10 x 6}}
  - {name: South keep, twin: North keep}
  - {name: West stables, kind: ruin, rect: {at: [17, 14], size: 8 x 4}}
  - {name: East stables, twin: West stables}
  - {name: North copse, kind: wood, circle: {at: [46, 11], radius: 4}}
  - {name: South copse, twin: North copse}
  - {name: North wall, kind: wall, rect: {at: [7, 8], size: 6 x 2}}
  - {name: South wall, twin: North wall}

objectives:
  - {name: Hall, terrain: Watch hall}
  - {name: North, terrain: North keep}
  - {name: South, twin: North}
  - {name: West fire, marker: [10, 22]}
  - {name: East fire, twin: West fire}

scoring:
  - {name: Keep them lit, when: end of own turn, from turn: 2, for each: objective held, vp: 4, max: 12}
  - {name: Outshine, when: end of own turn, from turn: 2, if: {objectives held: more than enemy}, vp: 3}

rules:
  - name: Firelight
    text: A unit in range of **West fire** or **East fire** cannot have the benefit of cover.

examples:
  - title: A mob at the door
    objective: Hall
    units:
      - name: Boyz
        side: Attacker
        models: [[27, 20], [28.5, 20], [30, 18.6], [31.5, 18.6], [27, 17.8], [28.5, 17.6]]
      - name: Intercessors
        side: Defender
        models: [[28.5, 23.5], [30, 23.5], [31.5, 23.5]]
    expect: {holder: Attacker, totals: {Attacker: 8, Defender: 6}}
  - title: The fourth beacon pays nothing
    when: end of own turn
    side: Attacker
    turn: 3
    facts: {Hall: Attacker, North: Attacker, West fire: Attacker, East fire: Attacker, South: Defender}
    expect: {score: {Attacker: 15}}
