title: Indurate Glory
pack: narrative
summary: On Nuceria, the World Eaters must take the Circle of Honour before their own rage undoes them.
aliases: [Nuceria]

briefing: The World Eaters' penalties start in turn 3, so time is on the Ultramarines' side.
armies:
  Attacker: World Eaters. Field heavy Terminators as the Indurate. Quick close-combat units and dreadnoughts suit the rest.
  Defender: Ultramarines. An elite unit is the Invictarus Suzerains, backed by tactical troops, fire support and a counter-charge.
setup:
  deploys first: unknown
  goes first: unknown
  text: >-
    Put the Circle of Honour in the centre. It is large, but its size is unknown, so the map uses a
    marker. Use ruins, pits and broken statues, and leave lanes open for charges.
  sides:
    Defender: Deploy within 12" of the Circle.
    Attacker: Deploy more than 18" from the centre, along a long edge or an agreed line.

zones:
  - {name: Defender's zone, side: Defender, circle: {at: [36, 24], radius: 12}}
  - name: Attacker's zone
    side: Attacker
    strip: {edge: bottom, depth: 12}
    except: {circle: {at: [36, 24], radius: 18}}
objectives:
  - {name: Circle of Honour, marker: [36, 24]}
placement:
  - {name: Attacker's units, side: Attacker, away from: {Circle of Honour: 18}, applies to: Attacker's zone}

facts:
  Indurate: [alive, dead]
  Suzerains: [alive, dead]
scoring:
  - {when: end of game, if: {Circle of Honour: held}, vp: 5}
  - {name: Indurate Glory, side: Attacker, when: declared, once: yes, vp: 2, text: Claim it if the Indurate destroy the Suzerains.}
  - {name: Hold the Line of Honour, side: Defender, when: end of game, vp: 2, text: Claim it if at least half of the Suzerains are alive.}
  - {name: Beneath the Nails, when: declared, vp: 1, text: Claim it if you destroy a unit in close combat within 12" of the centre.}
victory:
  outcomes:
    - {major: Attacker, if: {Circle of Honour: held, Suzerains: dead}}
    - {minor: Attacker, if: {Circle of Honour: held}}
    - {major: Defender, if: {Circle of Honour: held, Indurate: dead}}
    - {minor: Defender, if: {Circle of Honour: held}}
  otherwise: most vp

rules:
  - name: Fury of the Indurate
    side: Attacker
    text: Agree a bonus for the Indurate's charges.
  - name: Butcher's Nails Overload
    side: Attacker
    text: >-
      From turn 3, roll a D6 for each key unit. On 3–4 it must charge the nearest enemy. On 5–6, if
      no enemy is in reach, it heads for the nearest friend.
  - name: Brothers Become Prey
    side: Attacker
    text: >-
      If a turn ends with no Ultramarines in the centre, your units within 12" of each other test
      Leadership, and lose coordination if they fail.

examples:
  - title: Locked in combat on the Circle
    text: Units locked in combat hold nothing, so a fight that is still going leaves the Circle unheld.
    objective: Circle of Honour
    when: end of game
    units:
      - {name: Indurate, side: Attacker, base: 40mm, keywords: [Locked in combat], models: [[34.2, 25.6], [36, 25.6], [37.8, 25.6]]}
      - {name: Suzerains, side: Defender, base: 32mm, keywords: [Locked in combat], models: [[34.2, 24.15], [37.8, 24.15], [36, 22.5]]}
    claims: [{award: Hold the Line of Honour}, {award: Beneath the Nails, side: Attacker}]
    expect: {holder: nobody, winner: Defender, tier: minor}

provenance:
  Fury of the Indurate: &page {status: recovered, source: jean-desaintangel/horus_heresy}
  Butcher's Nails Overload: *page
  Brothers Become Prey: *page
  Circle of Honour: stated
  Attacker's units: {status: stated, note: Exactly 18" is too close.}
