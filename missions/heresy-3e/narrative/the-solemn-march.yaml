title: The Solemn March
pack: narrative
summary: On Armatura, squad Alepho marches through the ruins to reach a distress beacon.
aliases: [Armatura]
sides: [Loyalist, Traitor]

briefing: An empty Beacon is a Traitor win, so no number of kills will save a Loyalist who arrives late.
armies:
  Loyalist: >-
    Ultramarines. Saturnine Terminators, or another elite Terminator unit, are squad Alepho.
    Tactical, veteran, Contemptor and recon units suit the march.
  Traitor: Word Bearers, World Eaters or a mix. Night Lords may join to stand for the air strikes.
setup:
  deploys first: unknown
  goes first: unknown
  text: Put the Beacon in the exact centre, and ring it with three to five large ruins that leave lanes between them.
  sides:
    Loyalist: Deploy in one table quarter.
    Traitor: Use both long edges, and keep every unit over 18" from the Loyalists.

zones:
  - {name: Loyalist zone, side: Loyalist, rect: {from: [0, 24], to: [36, 48]}}
  - {name: Traitor north, side: Traitor, strip: {edge: top, depth: 6}}
  - {name: Traitor south, side: Traitor, rect: {from: [54, 42], to: [72, 48]}}
objectives:
  - {name: Beacon, marker: [36, 24]}
placement:
  - name: Traitor units
    side: Traitor
    away from: {Loyalist zone: 18}
    applies to: [Traitor north, Traitor south]

facts:
  Alepho: [alive, dead]
scoring:
  - {name: Distress Beacon, side: Loyalist, when: end of game, if: {Beacon: held}, vp: 5}
  - {name: Silence the Call, side: Traitor, when: end of game, if: {Beacon: held}, vp: 5}
  - {name: Solemn March, side: Loyalist, when: end of game, vp: 2, text: Claim it if squad Alepho is within 6" of the Beacon.}
  - {name: Purified Ruins, when: declared, vp: 1, text: Claim it if you destroy an enemy unit within 12" of the Beacon.}
  - {name: Not One Step Back, side: Loyalist, when: end of game, vp: 2, text: Claim it if your warlord is alive.}
victory:
  outcomes:
    - {major: Loyalist, if: {Beacon: held, Alepho: alive}}
    - {minor: Loyalist, if: {Beacon: held, Alepho: dead}}
    - {major: Traitor, if: {Beacon: held, Alepho: dead}}
    - {minor: Traitor, if: {Beacon: not held by Loyalist}}

rules:
  - name: Forced March
    side: Loyalist
    text: Once in the game, Alepho may re-roll a charge, Morale or Pinning roll, or move 2" farther.
  - name: Infested Skies
    side: Traitor
    text: Roll a D6 in each own turn. On 4–5 one small barrage falls, and on 6 two.
  - name: Field of Ruins
    text: Rubble is difficult terrain. Infantry other than Terminators lose 2" from their first run in it.

examples:
  - title: Ahead on points, and beaten
    facts: {Beacon: nobody, Alepho: alive}
    claims: [{award: Solemn March}, {award: Not One Step Back}]
    expect: {winner: Traitor, tier: minor, score: {Loyalist: 4, Traitor: 0}}

provenance:
  Forced March: &page {status: recovered, source: jean-desaintangel/horus_heresy}
  Infested Skies: *page
  Field of Ruins: *page
  Traitor units: {status: illustrative, note: "The rule is more than 18\" from enemy units. The map measures from their zone."}
  Beacon: stated
