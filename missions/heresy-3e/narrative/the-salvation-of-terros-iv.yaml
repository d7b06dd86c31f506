title: The Salvation of Terros IV
pack: narrative
summary: Imperial Fists guard four refinery platforms from Emperor's Children raiders until help arrives.
aliases: [Terros 4]

briefing: Taking a platform is not the same as wrecking it. Unless the raiders take three, only sabotage offsets a saved one.
armies:
  Attacker: Traitor Emperor's Children. Fast, assault and harassing units suit the raids.
  Defender: >-
    Loyalist Imperial Fists, with a Saturnine Terminator unit as reinforcements. Solar Auxilia or
    Militia can stand for the armed colonists.
setup:
  deploys first: unknown
  goes first: unknown
  text: Dress the table as a frozen refinery around the four platforms.
  sides:
    Defender: Deploy around the platforms.
    Attacker: Deploy at most half of your army, and put the rest in reserve. The source gives you no zone, so agree one.

zones:
  - {name: West raid, side: Attacker, strip: {edge: left, depth: 6}}
  - {name: East raid, side: Attacker, strip: {edge: right, depth: 6}}
objectives:
  - {name: Platform 1, marker: [24, 16]}
  - {name: Platform 2, marker: [48, 16]}
  - {name: Platform 3, marker: [24, 32]}
  - {name: Platform 4, marker: [48, 32]}
placement:
  - name: Defender's units
    side: Defender
    within: {Platform 1: 6, Platform 2: 6, Platform 3: 6, Platform 4: 6}

objective states: [sabotaged]
objective groups:
  saved: [held by Defender]
  neutralised: [sabotaged, held by Attacker]
scoring:
  - {side: Defender, when: end of game, for each: objective saved, vp: 3}
  - {side: Attacker, when: end of game, for each: objective neutralised, vp: 3}
  - name: Svenor's Resistance
    side: Defender
    when: end of game
    vp: 2
    text: Claim it if a Loyalist unit that is not Terminators is within 3" of a platform.
  - name: A Taste for Raiding
    side: Attacker
    when: declared
    once: yes
    vp: 2
    text: Claim it if you have destroyed two or more units, at different platforms.
  - name: Brutal Intervention
    side: Defender
    when: declared
    once: yes
    vp: 2
    text: Claim it if your reinforcing Terminators destroy a unit.
victory:
  outcomes:
    - {major: Defender, if: {objectives saved: 3+}}
    - {minor: Defender, if: {objectives saved: more than objectives sabotaged}}
    - {major: Attacker, if: {objectives neutralised: 3+}}
    - {minor: Attacker, if: {objectives sabotaged: at least objectives saved}}
  both: [higher tier, most vp]

rules:
  - name: Sabotaging a platform
    text: The source does not say how. Agree a way before you play.
  - name: Lightning Raid
    side: Attacker
    text: Your reserves enter from turn 2, on 3+.
  - name: VIIth Legion Reinforcements
    side: Defender
    text: One Saturnine unit enters from turn 2, by deep strike or from an agreed edge.
  - name: Icy Surface
    text: Mark two to four slippery areas, and agree a penalty for crossing them at speed.

examples:
  - title: One saved, three taken
    facts: {Platform 1: Defender, Platform 2: Attacker, Platform 3: Attacker, Platform 4: Attacker}
    expect: {winner: Attacker, tier: major}
  - title: Holding is not sabotage
    facts: {Platform 1: Defender, Platform 2: Attacker, Platform 3: Attacker, Platform 4: nobody}
    expect: {winner: Defender, tier: minor, score: {Attacker: 6, Defender: 3}}

provenance:
  Sabotaging a platform: unknown
  Defender's units: illustrative
  Lightning Raid: &page {status: recovered, source: jean-desaintangel/horus_heresy}
  VIIth Legion Reinforcements: *page
  Icy Surface: *page
