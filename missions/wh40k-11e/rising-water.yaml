title: Rising Water
pack: club-missions
summary: Sweeping Engagement on a flood plain. The ford pays early and the high ground pays late.
aliases: [Sweeping Engagement]

zones:
  - name: Attacker's zone
    side: Attacker
    polygon: [[0, 0], [60, 0], [60, 14], [30, 14], [30, 8], [0, 8]]
  - {name: Defender's zone, twin: Attacker's zone}

terrain:
  - {name: Shallows, kind: water, rect: {at: [30, 22], size: 10 x 6}}
  - {name: North farm, kind: ruin, rect: {at: [42, 6], size: 10 x 6}}
  - {name: South farm, twin: North farm}
  - {name: West tower, kind: ruin, rect: {at: [10, 18], size: 6 x 8}}
  - {name: East tower, twin: West tower}
  - {name: North grove, kind: wood, circle: {at: [22, 12], radius: 3.5}}
  - {name: South grove, twin: North grove}
  - {name: West dyke, kind: wall, rect: {at: [19, 25], size: 2 x 6}}
  - {name: East dyke, twin: West dyke}

objectives:
  - {name: Ford, terrain: Shallows}
  - {name: North, terrain: North farm}
  - {name: South, twin: North}
  - {name: West, terrain: West tower}
  - {name: East, twin: West}

scoring:
  - {name: Dry ground, when: end of own turn, from turn: 2, for each: objective held, vp: 3, max: 12}
  - {name: Cross in time, when: end of own turn, to turn: 3, if: {Ford: held}, vp: 3}
  - {name: West heights, when: end of game, if: {West: held}, vp: 6}
  - {name: East heights, when: end of game, if: {East: held}, vp: 6}

rules:
  - name: The flood
    text: From turn 4, halve the OC of models in range of the **Ford**.

examples:
  - title: Halved, then rounded up
    text: It is turn 4. Halving takes a Boy from 2 to 1, but leaves a model of OC 1 where it was.
    objective: Ford
    units:
      - {name: Boyz, side: Attacker, modifiers: [/2], models: [[27, 20.2], [28.6, 20.2]]}
      - {name: Heavy infantry, side: Defender, modifiers: [/2], models: [[29, 23.7], [31, 23.7], [33, 23.7]]}
    expect: {holder: Defender, totals: {Attacker: 2, Defender: 3}}
  - title: Above the water line
    objective: West
    units:
      - {name: Intercessors, side: Defender, models: [{at: [10, 17], height: 6}, {at: [11.5, 19.5], height: 6}]}
      - {name: Boyz, side: Attacker, models: [[8.5, 14.5], [10, 13], [11.5, 13]]}
    expect: {holder: Defender, totals: {Attacker: 2, Defender: 4}}
