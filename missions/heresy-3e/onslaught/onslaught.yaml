kind: pack
title: Onslaught
system: heresy-3e
summary: The Attacker cashes in one marker a turn and pushes the rest forward, where they are worth more.
tags: [onslaught]
table: 72 x 48
grid: 4 x 4
edges:
  - {edge: top, side: Defender}
setup:
  deploys first: unknown
  goes first: first to deploy

sequence:
  - name: Prepare the battlefield
    text: >-
      Use as much terrain as in a core mission. There is no roll-off: the Defender places the first
      piece, and players alternate. Last, the Defender can have one piece taken off, if all of
      it lies in the Attacker's half.
  - name: Place the markers
    text: Put the four markers at the centres of the sectors shown, each with its value of 1 on it.
  - name: Deploy and play
    text: Follow the core mission rules. Each side scores in its own Victory Sub-phase.

control:
  barred: [Pinned, Stunned, Suppressed, Routed, Locked in combat, Embarked, Vehicle, Heedless]
  loses: {Defender: [Line]}
scoring:
  - name: Advancing Objectives
    side: Attacker
    when: end of own turn
    for one: objective held
    vp: value
    then: advance others
  - {name: Deny the advance, side: Defender, when: end of own turn, for each: objective not held by Attacker, vp: 1}
  - name: Vanguard
    side: Defender
    when: declared
    vp: 2
    text: >-
      Your units have Vanguard (2), and earn nothing for holding a marker. Score when one wipes out
      a unit that held or contested a marker, or makes a unit within 3" of one fall back from combat
      or be massacred. Each marker pays once in a player turn.
  - {use: Vanguard kill, side: Attacker}
  - use: Slay the Warlord (1)
  - use: Giant Killer (1)
  - use: Last Man Standing (2)
  - use: First Strike (1)
  - use: Sudden Death
advance: {towards: top, add: 1, max: 3}
length: 4
victory: most vp

rules:
  - name: Defender's zone
    side: Defender
    text: Neither drawing of the map shows where you deploy. Agree a zone along your edge.
  - use: Reserves
add-ons: [battlefield-assets]

provenance:
  map:
    status: recovered
    source: RogieNisick/liber-rosterum and jean-desaintangel/horus_heresy
    note: >-
      The two drawings conflict. The second has three rows of sectors, on which some markers could
      never move, so the first one's grid and markers are used.
  advance: &page {status: recovered, source: jean-desaintangel/horus_heresy}
  Vanguard: *page
  length: {status: recovered, source: RogieNisick/liber-rosterum}
  victory: &core {status: recovered, source: Kradath/Quickhammer}
  goes first: *core
  control:
    status: house ruling
    note: The pack's own list is followed, so Cavalry and Automata count here although the core rules bar them. The Defender's loss of Line is stated.
  Defender's zone: unknown
  table: *page
