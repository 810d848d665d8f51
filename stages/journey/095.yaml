# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Purple Rice Roll, vi: Bánh Tét Lá Cẩm}
difficulty: medium
moves: 19
stars: [4, 9]
grand_combos: true
goals:
  wrap: all
  steamer: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o C o o o C o o
  o o C o o o C o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
legend:
  C: steamer_3
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  w w . w w w . w w
  w w . w w w . w w
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: A long roll of wraps is tied with bands of steamers, and each slice opens best with an upright match.
