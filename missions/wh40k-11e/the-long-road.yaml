title: The Long Road
pack: club-missions
summary: Hammer and Anvil down a highway. The farther from home, the more an objective pays.
aliases: [Hammer and Anvil]

zones:
  - {name: Attacker's zone, side: Attacker, strip: {edge: left, depth: 18}}
  - {name: Defender's zone, twin: Attacker's zone}

terrain:
  - {name: West depot, kind: ruin, rect: {at: [10, 22], size: 8 x 10}}
  - {name: East depot, twin: West depot}
  - {name: North toll, kind: ruin, rect: {at: [30, 6], size: 10 x 6}}
  - {name: South toll, twin: North toll}
  - {name: West motel, kind: ruin, rect: {at: [22, 29], size: 4 x 8}}
  - {name: East motel, twin: West motel}
  - {name: West wreck, kind: wall, rect: {at: [22, 15], size: 6 x 2}, rotate: 60}
  - {name: East wreck, twin: West wreck}
  - {name: West pit, kind: crater, circle: {at: [9, 37], radius: 3}}
  - {name: East pit, twin: West pit}

objectives:
  - {name: Junction, marker: [30, 22]}
  - {name: West, terrain: West depot}
  - {name: East, twin: West}
  - {name: North, terrain: North toll}
  - {name: South, twin: North}

scoring:
  - {name: Waystations, when: end of own turn, from turn: 2, for each: objective held, vp: 3}
  - {name: The junction, when: end of own turn, from turn: 2, if: {Junction: held}, vp: 2}
  - {name: Journey's end, side: Attacker, when: end of own turn, from turn: 2, if: {East: held}, vp: 5}
  - {name: Journey's end, side: Defender, when: end of own turn, from turn: 2, if: {West: held}, vp: 5}

rules:
  - name: Open highway
    text: Add 1" to an Advance move that starts and ends outside all terrain.

examples:
  - title: Turn the bike
    text: An oval base reaches farther along its length. Both bikes' centres are equally far from the marker.
    objective: Junction
    units:
      - {name: Bikers, side: Attacker, models: [[25, 22], {at: [30, 17], facing: 0}]}
      - {name: Heavy infantry, side: Defender, models: [[32.5, 23.5]]}
    expect: {holder: Attacker, totals: {Attacker: 2, Defender: 1}}
  - title: One corner of the hull
    objective: North
    units:
      - {name: Battle tank, side: Defender, models: [{at: [37, 9.5], facing: 20}]}
      - {name: Boyz, side: Attacker, models: [[26.5, 6], [24, 7], [24, 5]]}
    expect: {holder: Defender, totals: {Attacker: 2, Defender: 3}}
