title: Salvage Rights
pack: club-missions
summary: Search and Destroy around a fallen ship. Stake a claim and move on.
aliases: [Search and Destroy]

zones:
  - name: Attacker's zone
    side: Attacker
    rect: {from: [0, 22], to: [30, 44]}
    except: {circle: {at: [30, 22], radius: 9}}
  - {name: Defender's zone, twin: Attacker's zone}

terrain:
  - {name: Hulk, kind: ruin, rect: {at: [30, 22], size: 10 x 5}, rotate: 30}
  - {name: West camp, kind: ruin, rect: {at: [14, 32], size: 8 x 6}}
  - {name: East camp, twin: West camp}
  - {name: North shed, kind: ruin, rect: {at: [25, 7], size: 4 x 8}}
  - {name: South shed, twin: North shed}
  - {name: West scrap, kind: wall, rect: {at: [9, 19], size: 8 x 2}}
  - {name: East scrap, twin: West scrap}

objectives:
  - {name: Wreck, terrain: Hulk}
  - {name: West, terrain: West camp}
  - {name: East, twin: West}
  - {name: North pod, marker: [14, 10]}
  - {name: South pod, twin: North pod}

scoring:
  - {name: Claims, when: end of own turn, from turn: 2, for each: objective held, vp: 4, max: 16}
  - {name: The prize, when: end of game, if: {Wreck: held}, vp: 8}

rules:
  - name: Stake a claim
    text: >-
      At the end of your Command phase, you secure **North pod** or **South pod** if you hold it
      with an Infantry unit in range.

examples:
  - title: A claim outlasts a tie
    objective: North pod
    steps:
      - when: end of phase
        secured by: Attacker
        units:
          - {name: Boyz, side: Attacker, models: [[12, 11.5]]}
          - {name: Intercessors, side: Defender, models: [[17, 9], [19.5, 9.5]]}
        expect: {holder: Attacker, totals: {Attacker: 2, Defender: 2}}
      - when: end of phase
        text: A second Intercessor steps into range.
        units:
          - {name: Boyz, side: Attacker, models: [[12, 11.5]]}
          - {name: Intercessors, side: Defender, models: [[17, 9], [17, 11]]}
        expect: {holder: Defender}
  - title: Mind the angle
    objective: Wreck
    units:
      - {name: Boyz, side: Attacker, models: [[27, 21], [26.5, 22.5], [27, 24.5], [28.5, 25.5]]}
      - {name: Heavy infantry, side: Defender, models: [[31, 21.5], [32.5, 22.7], [33, 24.5]]}
    expect: {holder: Attacker, totals: {Attacker: 4, Defender: 3}}
