kind: profiles
system: wh40k-11e
summary: >-
  Only what holding an objective depends on: the base, and each model's OC. The last three are
  stand-ins for the examples, not datasheets.
profiles:
  - {name: Boyz, base: 32mm, oc: 2}
  - {name: Intercessor Squad, aliases: [Intercessors], base: 32mm, oc: 2}
  - {name: Heavy infantry, base: 40mm, oc: 1}
  - {name: Bikers, base: 75 x 42mm, oc: 2}
  - {name: Battle tank, base: {hull: 5 x 3}, oc: 3}
provenance:
  Boyz: &lesson
    status: stated
    source: Mogador Battle Club's lesson on objectives
    note: The OC is stated there. The base size is illustrative.
  Intercessor Squad: *lesson
  Heavy infantry: illustrative
  Bikers: illustrative
  Battle tank: illustrative
