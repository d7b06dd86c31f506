title: The March of the Tekathikos
pack: narrative
summary: On Inwit, Iron Warriors siege Terminators go for three Imperial Fists strongpoints.
aliases: [Inwit]

briefing: A captured strongpoint still counts as intact. The Attacker who wants a clean result knocks two down.
armies:
  Attacker: Iron Warriors. One or more heavy Terminator units are the Tekathikos, best backed by dreadnoughts, breachers and heavy weapons.
  Defender: Imperial Fists, ideally with tactical, heavy support, interception and assault units.
setup:
  deploys first: unknown
  goes first: unknown
  text: Make the defences look the part, with narrow approaches under their guns.
  sides:
    Defender: Deploy everything in the half with the fortress, bunkers or Aegis lines.
    Attacker: Deploy in the other half, within 12" of your edge.

zones:
  - {name: Defender's zone, side: Defender, strip: {edge: top, depth: 24}}
  - {name: Attacker's zone, side: Attacker, strip: {edge: bottom, depth: 12}}
objectives:
  - {name: North Bastion, marker: [18, 12]}
  - {name: Shield Generator, marker: [54, 12]}
  - {name: Inwit Gate, marker: [36, 20]}

objective states: [destroyed]
objective groups:
  neutralised: [destroyed, held by Attacker]
  intact: [not destroyed]
facts:
  Tekathikos: [alive elsewhere, in the enemy zone, dead]
scoring:
  - {side: Attacker, when: end of game, for each: objective neutralised, vp: 4}
  - {side: Defender, when: end of game, for each: objective held, vp: 4}
  - {name: Mountain-breakers, side: Attacker, when: end of game, if: {Tekathikos: in the enemy zone}, vp: 2}
  - {name: Giant Slayers, side: Defender, when: end of game, if: {Tekathikos: dead}, vp: 2}
  - {name: Under the Guns of the Ramparts, when: declared, vp: 1, text: Claim it if you destroy a unit within 12" of an objective.}
victory:
  outcomes:
    - {major: Attacker, if: {objectives neutralised: 2+, Tekathikos: in the enemy zone}}
    - {minor: Attacker, if: {objectives neutralised: more than objectives held by Defender}}
    - {major: Defender, if: {objectives held: 2+, Tekathikos: dead}}
    - {minor: Defender, if: {objectives intact: 2+}}
  both: [higher tier, most vp]
  text: One Tekathikos unit in the enemy zone is enough. They are dead only when all are.

rules:
  - name: Destroying an objective
    text: The source does not say how. Agree a way before you play.
  - name: Tekathikos
    side: Attacker
    text: Agree a bonus for them against buildings.
  - name: Methodical Bombardment
    side: Attacker
    text: Once in the game, your heavy weapons get a bonus against one structure for a turn. The source does not say what bonus.
  - name: Mountain-breaker Hunters
    side: Defender
    text: Up to two of your units re-roll wounds against the Tekathikos, and add 1 to charges against them.

examples:
  - title: Captured, but still standing
    facts: {North Bastion: Attacker, Inwit Gate: Attacker, Shield Generator: Defender, Tekathikos: alive elsewhere}
    expect: {winner: Attacker, tier: minor, score: {Attacker: 8, Defender: 4}}

provenance:
  Destroying an objective: unknown
  Tekathikos: &page {status: recovered, source: jean-desaintangel/horus_heresy}
  Methodical Bombardment: *page
  Mountain-breaker Hunters: *page
