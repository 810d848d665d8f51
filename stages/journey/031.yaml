# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Son River Landing, vi: Bến Sông Son}
difficulty: easy
moves: 21
stars: [7, 12]
grand_combos: true
goals:
  lamp: all
  banh_xeo: 30
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . . o o o o
  . . o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  H o o o o o o o
  o o o o o o o o
  o o o o o o . .
legend:
  H: row_popper
lamps: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . 1 1 1 1 1 1 1
  . 1 1 1 1 1 1 1
  . . . . . . . .
notes: >-
  A breather: lamps line the landing, and a Row Popper waits at its end.
