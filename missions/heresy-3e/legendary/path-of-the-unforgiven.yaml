title: Path of the Unforgiven
pack: legendary
summary: Custodes fight through four Zone Mortalis sectors against endless daemons. There are no VP and no turn limit.
tags: [legendary, zone mortalis]
table: 48 x 36

armies:
  Attacker: >-
    Loyalist Legio Custodes, up to 1500 points, with Infantry models only. It must have a Bastion
    Captain, who is Medraut "the Unforgiven", and no Tribune.
  Defender: >-
    Traitor Daemons of Slaanesh, up to 1500 points, with an Ascendant Lord of Slaanesh. It may have
    one allied detachment, of Solar Auxilia with the Sublime Cohort doctrine.
setup:
  deploys first: Attacker
  goes first: Defender
  text: >-
    Follow the Cleansing Protocol sequence in the Journal Tactica *Zone Mortalis*, with this map and
    no objectives. Join neighbouring sectors with at least one large door in each section of the
    table, wherever your terrain allows.
  sides:
    Attacker: Deploy everything in Alpha, with no reserves.
    Defender: Start with everything in reserve.

sectors:
  - {name: Alpha, rect: {from: [0, 0], to: [12, 36]}}
  - {name: Beta, rect: {from: [12, 0], to: [24, 36]}}
  - {name: Gamma, twin: Beta}
  - {name: Delta, twin: Alpha}
zones:
  - {name: Attacker's zone, side: Attacker, strip: {edge: left, depth: 12}}
props:
  - {name: Door 1, kind: large door, line: [[12, 4], [12, 8]]}
  - {name: Door 2, kind: large door, line: [[12, 16], [12, 20]]}
  - {name: Door 3, kind: large door, line: [[12, 28], [12, 32]]}
  - {name: Door 4, kind: large door, line: [[24, 4], [24, 8]]}
  - {name: Door 5, kind: large door, line: [[24, 16], [24, 20]]}
  - {name: Door 6, twin: Door 4}
  - {name: Door 7, twin: Door 3}
  - {name: Door 8, twin: Door 2}
  - {name: Door 9, twin: Door 1}

facts:
  an Attacker unit wholly in Delta: yes/no
  Defender models in Gamma or Delta: count
length:
  turns: none
  text: Play stops if, in an End Phase, either army has no model on the table that is not Routed.
victory:
  outcomes:
    - name: Breakthrough
      win: Attacker
      when: at once
      if: {an Attacker unit wholly in Delta: yes, Defender models in Gamma or Delta: 0}
  otherwise: Defender
  text: Routed units and models do not count for either condition.

rules:
  - name: Attack Waves
    side: Defender
    text: >-
      In each own turn you must place D3+1 units from reserve, wholly in Beta, Gamma or Delta. They
      may shoot in that turn, but not move or charge. Destroyed Troops units go back into reserve.
  - name: Confined Space
    text: >-
      Alpha, Beta and Gamma have Confined Space (6), and Delta has Confined Space (10), so the
      Ascendant Lord can enter play only in Delta. The rule is in the Journal Tactica *Zone Mortalis*.
  - name: Breach Action
    text: This rule applies. It is in the Journal Tactica *Zone Mortalis*.
  - name: Do not win too fast
    side: Attacker
    text: >-
      Clearing the table of daemons stops play. If you have no unit in Delta by then, the Defender
      wins. Play it as written.

examples:
  - title: Every daemon dead, and still a defeat
    text: The last daemon falls while the Custodes are still in Gamma, so play stops.
    facts: {an Attacker unit wholly in Delta: no, Defender models in Gamma or Delta: 0}
    expect: {winner: Defender}
  - title: The breakthrough
    when: end of phase
    facts: {an Attacker unit wholly in Delta: yes, Defender models in Gamma or Delta: 0}
    expect: {winner: Attacker}

provenance:
  props: {status: illustrative, note: The doors' places depend on your terrain.}
  Attack Waves: {status: recovered, source: jean-desaintangel/horus_heresy}
  Confined Space: &book {status: unknown, note: The rule's text and page are in the book only.}
  Breach Action: *book
