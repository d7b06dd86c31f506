title: Line Advance
pack: onslaught
summary: Four markers start in a row in front of the Attacker, who must choose each turn between points and ground.
briefing: >-
  Every marker that the Attacker does not cash in moves up and grows, so the pressure builds. The
  Defender blocks the lanes, breaks control, and makes the Attacker's Line units spread out.

zones:
  - {name: Attacker's zone, side: Attacker, strip: {edge: bottom, depth: 12}}
objectives:
  - {name: Alpha, marker: [9, 30], value: 1}
  - {name: Beta, marker: [27, 30], value: 1}
  - {name: Gamma, marker: [45, 30], value: 1}
  - {name: Delta, marker: [63, 30], value: 1}
rules:
  - use: Seize the Initiative

examples:
  - title: Score one, push three
    steps:
      - when: end of own turn
        side: Attacker
        turn: 3
        text: Gamma has already advanced once, and Delta twice.
        values: {Gamma: 2, Delta: 3}
        positions: {Gamma: [45, 18], Delta: [63, 6]}
        facts: {Alpha: Attacker, Beta: Attacker, Gamma: Attacker, Delta: Attacker}
        choose: Alpha
      - when: end of own turn
        side: Defender
        text: The three markers have moved out from under the Attacker's units.
        facts: {Beta: nobody, Gamma: nobody, Delta: nobody}
    expect: {score: {Attacker: 1, Defender: 3}}
