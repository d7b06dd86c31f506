title: Ignis Sector Assault
pack: legendary
summary: Vulkan's Salamanders drop onto the left flank of the Death Guard's line at the Urgall Stronghold.

armies:
  Attacker: Loyalist. In the story, Salamanders led by Vulkan, but any army will do for another assault on a prepared line.
  Defender: Traitor. In the story, Mortarion's Death Guard.
setup:
  deploys first: Defender
  goes first: Attacker
  text: >-
    Follow the core sequence in the Age of Darkness Rulebook, with this map. Fill the Defender's
    half with barriers, trenches and bunkers. Leave the Attacker's half open, with a few wrecks or
    drop pods.
  sides:
    Attacker: Put the Spearhead units in reserve, and nothing else.
    Defender: Put every allied detachment in reserve as the Second Wave, then deploy all the rest.

zones:
  - {name: Defender's zone, side: Defender, strip: {edge: top, depth: 12}}
  - {name: Attacker's zone, twin: Defender's zone}
props:
  - {name: West Spearhead, kind: Spearhead Sector, polygon: [[0, 12], [36, 24], [0, 36]]}
  - {name: East Spearhead, twin: West Spearhead}
objectives:
  - {name: Centre, marker: [36, 24], value: 3}
  - {name: West, marker: [18, 18], value: 2}
  - {name: East, mirror: {of: West, flip: left-right}}

scoring:
  - {name: Gaining ground, when: end of own turn, for each: objective held, vp: value}
  - use: Slay the Warlord (3)
  - use: Giant Killer (2)
  - use: Last Man Standing (3)
  - use: First Strike (2)
  - use: Vanguard kill
  - use: Sudden Death
length: {turns: 4, extra turn: {roll: 4+, by: Defender}}
victory: most vp

rules:
  - name: Spearhead Sector
    side: Attacker
    text: >-
      Saturnine Praetors, Centurions, Command Squads and Terminator Squads start in reserve, and
      land in the Spearhead Sector in your first turn.
  - name: Preliminary Bombardment
    side: Defender
    text: Before turn 1, your deployed Tarantula and Araknae units fire Snap Shots.
  - name: Second Wave
    side: Defender
    text: >-
      Your allied detachments arrive in turns 3 and 4 with no roll, from the table edge inside the
      Attacker's zone. Intercept cannot be used against them.
  - name: Defender's Assets
    side: Defender
    text: You take Battlefield Assets, and the Attacker none. See page 40 of *The Isstvan V Dropsite Massacre – Part One*.
add-ons: [battlefield-assets]

examples:
  - title: Line troops hold more, and score more
    objective: Centre
    when: end of own turn
    side: Attacker
    units:
      - {name: Tactical squad, side: Attacker, base: 32mm, keywords: [Line (2)], models: [[35, 22], [37, 22], [36, 20]]}
      - {name: Veterans, side: Defender, base: 32mm, models: [[34.5, 26], [36, 26], [37.5, 26], [33, 25], [39, 25]]}
    expect: {holder: Attacker, totals: {Attacker: 6, Defender: 5}, score: {Attacker: 5}}
  - title: Two small units against one
    objective: Centre
    units:
      - {name: First squad, side: Attacker, base: 32mm, models: [[35, 22], [37, 22]]}
      - {name: Second squad, side: Attacker, base: 32mm, models: [[33, 23], [33, 24.5]]}
      - {name: Veterans, side: Defender, base: 32mm, models: [[34.5, 26], [36, 26], [37.5, 26]]}
    expect: {holder: Defender, totals: {Attacker: 2, Defender: 3}}

provenance:
  map:
    status: recovered
    source: RogieNisick/liber-rosterum and jean-desaintangel/horus_heresy
    note: The second draws the side markers 16" from the edge but labels them 18", which is used here.
  props:
    status: illustrative
    note: The true shape of the Spearhead Sector is unknown, and the two drawings differ.
  Gaining ground: {status: recovered, source: RogieNisick/liber-rosterum and Kradath/Quickhammer}
  extra turn:
    status: house ruling
    note: The source says "player turn 4", which is read as battle turn 4.
  Defender's Assets:
    status: house ruling
    note: The source's name for this rule is garbled, and is read as Battlefield Assets.
  Spearhead Sector: &page {status: recovered, source: jean-desaintangel/horus_heresy}
  Preliminary Bombardment: *page
  Second Wave: *page
  victory: {status: recovered, source: Kradath/Quickhammer}
