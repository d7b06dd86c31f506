kind: club
name: Example Wargames Club
summary: >-
  **This club is an example, and does not exist.** It shows what a club's page can hold. Copy its
  file to make your own.
logo: example-club.svg
meets: An example hall, on Thursday evenings
links:
  - {text: Example club site, url: "https://example.org/"}
missions: [signal-fires, the-long-road, salvage-rights, all-in, last-of-the-colossi, motherlode]
rulings:
  - name: Cocked dice
    text: Roll a die again if another will not balance on top of it.
  - name: Declare a raise aloud
    missions: [all-in]
    text: A raise counts only once it is said aloud and the unit has a token beside it.
