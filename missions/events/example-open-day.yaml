kind: event
title: Example Open Day
summary: "**This event is an example.** Three games of Warhammer 40,000, from the simplest to the wildest."
club: example-club
date: Any Saturday
venue: An example hall
rounds:
  - {time: "09:30", mission: signal-fires}
  - {time: "13:00", mission: salvage-rights}
  - {name: Final, time: "16:00", mission: all-in}
rulings:
  - name: Time
    text: When time is called, finish the turn for both players, then score the end of the game.
