title: The Old Mill
system: wh40k-11e
summary: A mill on a stream, with a cache on each bank.
table: 60 x 44

zones:
  - name: Attacker's zone
    side: Attacker
    strip: {edge: top, depth: 12}
  - name: Defender's zone
    twin: Attacker's zone

terrain:
  - name: Mill
    kind: ruin
    rect: {at: [30, 22], size: 12 x 8}
  - name: West orchard
    kind: wood
    circle: {at: [10, 15], radius: 3.5}
  - name: East orchard
    twin: West orchard
  - name: Fence
    kind: wall
    rect: {at: [45, 16], size: 6 x 2}
    rotate: 30

objectives:
  - name: The Mill
    terrain: Mill
  - name: West cache
    marker: [12, 27]
  - name: East cache
    twin: West cache

scoring:
  - {when: end of own turn, for each: objective held, vp: 5, max: 10}
length: 5
victory: most vp

rules:
  - name: Flour dust
    text: Units inside the **Mill** cannot fire Overwatch.

examples:
  - title: Six inside
    objective: The Mill
    units:
      - name: Mob
        side: Attacker
        oc: 2
        base: 32mm
        models: [[26, 20], [28, 20], [30, 20], [32, 20], [26, 17.5], [28, 17.5], [26, 16], [28, 16]]
      - name: Squad
        side: Defender
        oc: 2
        base: 32mm
        models: [[26, 24], [28, 24], [30, 24], [32, 24], {at: [34, 24], height: 6}]
