# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Golden Bridge, vi: Cầu Vàng}
difficulty: medium
moves: 18
stars: [4, 9]
grand_combos: true
goals:
  lamp: all
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o . o o o .
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . 2 2 2 2 2 . .
  2 2 2 . . . 2 2 2
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  w w w . . . w w w
  . w . . . . . w .
  . w . . . . . w .
  . . . . . . . . .
  . . . . . . . . .
notes: Two wrapped hands hold up a bridge of lamps, whose ends cannot be lit until the fingers open.
