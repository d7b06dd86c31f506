title: All In
pack: club-missions
summary: Tipping Point for gamblers. Little is paid during the game, and a lot at its uncertain end.
aliases: [Tipping Point]

zones:
  - name: Attacker's zone
    side: Attacker
    polygon: [[0, 0], [12, 0], [12, 22], [20, 22], [20, 44], [0, 44]]
  - {name: Defender's zone, twin: Attacker's zone}

terrain:
  - {name: West vault, kind: ruin, rect: {at: [14, 34], size: 8 x 6}}
  - {name: East vault, twin: West vault}
  - {name: North arcade, kind: ruin, rect: {at: [22, 8], size: 6 x 8}}
  - {name: South arcade, twin: North arcade}
  - {name: West garden, kind: wood, circle: {at: [7, 16], radius: 3.5}}
  - {name: East garden, twin: West garden}
  - {name: North screen, kind: wall, rect: {at: [33, 13], size: 6 x 2}}
  - {name: South screen, twin: North screen}
  - {name: West kiosk, kind: ruin, rect: {at: [20, 19], size: 4 x 4}}
  - {name: East kiosk, twin: West kiosk}

objectives:
  - {name: The pot, marker: [30, 22]}
  - {name: West, terrain: West vault}
  - {name: East, twin: West}
  - {name: North, terrain: North arcade}
  - {name: South, twin: North}

scoring:
  - {name: Ante, when: end of own turn, from turn: 2, for each: objective held, vp: 2}
  - {name: Showdown, when: end of game, for each: objective held, vp: 5}
  - {name: Take the pot, when: end of game, if: {The pot: held}, vp: 5}
length: {turns: 4, extra turn: {roll: 3+, by: side behind, optional: yes}}

rules:
  - name: Raise
    text: Once in the game, in your Command phase, give one of your units +1 OC until your next one.

examples:
  - title: A raise turns the count
    objective: The pot
    units:
      - {name: Heavy infantry, side: Attacker, modifiers: [+1], models: [[27.5, 20.3], [27, 22.2], [27.6, 24.1]]}
      - {name: Intercessors, side: Defender, models: [[32.5, 21], [32.5, 23], [35.2, 22]]}
    expect: {holder: Attacker, totals: {Attacker: 6, Defender: 4}}
  - title: Behind all game, ahead at the end
    score: {Attacker: 12, Defender: 20}
    facts: {The pot: Attacker, West: Attacker, North: Attacker, East: Defender, South: Defender}
    expect: {winner: Attacker, score: {Attacker: 32, Defender: 30}}
