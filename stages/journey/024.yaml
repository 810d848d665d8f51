# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Hoa Lư Gate, vi: Cổng Hoa Lư}
difficulty: hard
moves: 24
stars: [4, 8]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  o . o o o o o . o
  o o o o o o o o o
  o o o o o o o o o
  o A A A A A A A o
  o B o o o o o B o
  o B o o o o o B o
  o B o o o o o B o
  o B o o . o o B o
  o B o . . . o B o
legend:
  A: steamer
  B: steamer_2
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . 1 1 1 1 1 1 1 .
  . 1 . . . . . 1 .
  . 1 . . . . . 1 .
  . 1 . . . . . 1 .
  . 1 . . . . . 1 .
  . 1 . . . . . 1 .
notes: >-
  The lamps lie under the gate's stones, so the steamers must go before they can be lit.
