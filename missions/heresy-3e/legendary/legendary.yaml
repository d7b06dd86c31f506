kind: pack
title: Legendary missions
system: heresy-3e
summary: Named battles, each with its own armies, map and way to win. A fifth, The Charge of the Khalekaorus, uses the Leviathan pack.
tags: [legendary]
table: 72 x 48
provenance:
  map: {status: recovered, source: jean-desaintangel/horus_heresy}
  table: {status: recovered, source: jean-desaintangel/horus_heresy}
