kind: pack
title: Legendary missions
system: heresy-3e
summary: Five named battles, each with its own armies, map and way to win.
tags: [legendary]
table: 72 x 48
provenance:
  map: {status: recovered, source: jean-desaintangel/horus_heresy}
