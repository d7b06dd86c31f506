title: Line Advance
pack: onslaught
summary: Four markers start in a row in front of the Attacker, who must choose each turn between points and ground.
briefing: A marker that advances leaves its holder behind, so the Attacker has to take it again.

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
