# yaml-language-server: $schema=../schemas/daily.json
# Today's market. Each list runs from Monday to Sunday. A change here changes past days' challenges too.
version: 1

first_year: 2026    # the calendar opens on its first of January

stage: [easy, medium, medium, hard, medium, hard, very_hard]

# A stall's options. One that is left out has its default, whatever the player last chose.
stalls:
  scoops:
    - {level: relaxed}
    - {level: classic}
    - {level: classic}
    - {level: relaxed}
    - {level: classic}
    - {level: classic}
    - {level: classic}
  link:
    - {level: easy}
    - {level: medium}
    - {level: easy, tiles: fall}
    - {level: medium, tiles: fall}
    - {level: hard}
    - {level: hard, tiles: fall}
    - {level: expert}
  tray:
    - {level: small}
    - {level: medium}
    - {level: small}
    - {level: medium}
    - {level: large}
    - {level: medium}
    - {level: large}
  "2048":
    - {level: 3x3}
    - {level: 4x4}
    - {level: 3x3}
    - {level: 4x4}
    - {level: 3x3}
    - {level: 4x4}
    - {level: 5x5}
