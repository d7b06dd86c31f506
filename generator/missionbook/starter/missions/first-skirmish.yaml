# yaml-language-server: $schema=../missionbook.schema.json
title: First Skirmish
system: wh40k-11e
summary: A small game for a watchtower and two supply drops.
table: 44 x 30

zones:
  - name: Attacker's zone
    side: Attacker
    strip: {edge: left, depth: 10}
  - name: Defender's zone
    twin: Attacker's zone

terrain:
  - name: Watchtower
    kind: ruin
    rect: {at: [22, 15], size: 8 x 6}

objectives:
  - {name: Tower, terrain: Watchtower}
  - {name: North drop, marker: [17, 5]}
  - {name: South drop, twin: North drop}

setup: {deploys first: Defender, goes first: Attacker}
scoring:
  - {when: end of own turn, from turn: 2, for each: objective held, vp: 5, max: 10}
length: 5
victory: most vp

rules:
  - name: Lookout
    text: The side that holds the **Tower** may re-roll one Charge roll each turn.

examples:
  - title: A toe in the door
    objective: Tower
    units:
      - name: Raiders
        side: Attacker
        oc: 2
        base: 32mm
        models: [[17.6, 13], [17.6, 14.5], [16.2, 15.5]]
      - name: Wardens
        side: Defender
        oc: 1
        base: 40mm
        models: [[24, 13.5], [24.5, 15.2], [23.5, 16.8]]
