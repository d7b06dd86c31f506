title: Dawn Raid
pack: onslaught
summary: The Attacker comes in on a slant at first light, and nobody shoots straight in turn 1.
briefing: The Attacker's wedge starts close to Alpha and a long way from Delta.

setup:
  deploys first: Defender
  text: Who goes first is rolled for, by Surprise Attack.
zones:
  - {name: Attacker's zone, side: Attacker, polygon: [[0, 24], [72, 48], [0, 48]]}
objectives:
  - {name: Alpha, marker: [9, 18], value: 1}
  - {name: Beta, marker: [27, 18], value: 1}
  - {name: Gamma, marker: [45, 18], value: 1}
  - {name: Delta, marker: [63, 18], value: 1}
rules:
  - name: Surprise Attack
    text: >-
      The Defender deploys first. The Attacker then rolls a D6, and goes first on 4+. In turn 1, all
      shooting is Snap Shots.

examples:
  - title: The last row still adds value
    steps:
      - {when: end of own turn, side: Attacker, turn: 1, facts: {Alpha: Attacker, Beta: Attacker}, choose: Beta}
      - {when: end of own turn, side: Attacker, turn: 2, choose: Beta, text: The Attacker has followed Alpha up the table.}
      - {when: end of own turn, side: Attacker, turn: 3, choose: Alpha}
    expect: {score: {Attacker: 5}}

provenance:
  Surprise Attack: {status: recovered, source: jean-desaintangel/horus_heresy}
  Attacker's zone:
    status: recovered
    source: RogieNisick/liber-rosterum
    note: Another drawing starts it 28.8" from the top, but describes it as starting halfway.
