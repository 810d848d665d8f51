# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Incense Village, vi: Làng Hương Thủy Xuân}
difficulty: medium
moves: 24
stars: [5, 10]
grand_combos: true
goals:
  coconut: all
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  N . N o N o N . N
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . o o o o o o o .
  . . o o o o o . .
legend:
  N: coconut
lamps: |
  . . . . . . . . .
  2 2 . 2 . 2 . 2 2
  . 2 . 2 2 2 . 2 .
  . . 2 2 2 2 2 . .
  . . . 2 2 2 . . .
  . . . . 2 . . . .
  . . . . 2 . . . .
  . . . 2 2 2 . . .
notes: >-
  A fan of incense sticks, each a line of lamps with a coconut at its tip.
