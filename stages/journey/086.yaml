# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Kê Gà Lighthouse, vi: Hải Đăng Kê Gà}
difficulty: very_hard
moves: 25
stars: [3, 7]
grand_combos: true
goals:
  lamp: all
  steamer: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . . . . o . .
  o o . . . . o . .
  o o o o . . o . .
  o o o o o . o . .
  o o o o o . o . .
  o o o o C C C C C
  o o o C C C C C C
  o o o o o o o o o
  . o o o o o o o o
legend:
  C: steamer_3
lamps: |
  . . . . . . 1 . .
  . . . . . . 1 . .
  . . . . . . 1 . .
  . . . . . . 1 . .
  . . . . . . 1 . .
  . . . . 2 2 2 2 .
  . . . 2 2 2 2 2 .
  . . . . 2 2 2 2 .
  . . . . . . . . .
notes: >-
  The lighthouse stands offshore and is one tile wide, so clear its rocks and fire a column popper up from
  below.
