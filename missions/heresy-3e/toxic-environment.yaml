kind: pack
add-on: yes
title: Toxic Environment
system: heresy-3e
summary: Poisoned ground that the players may agree to add to any Heresy mission.

rules:
  - name: Toxic terrain
    text: >-
      Agree which areas of Difficult Terrain are toxic. A unit that enters, crosses or leaves one
      is Stunned, and tests against its lowest Toughness. If it fails, each affected model takes a
      wound at Strength 4, AP 2 and Damage 1. A Vehicle that is already damaged takes a Glancing Hit.

provenance:
  Toxic terrain: {status: recovered, source: jean-desaintangel/horus_heresy}
