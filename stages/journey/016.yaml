# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Bamboo Raft, vi: Bè Tre}
difficulty: medium
moves: 24
stars: [5, 11]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o . o . o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  . o . o . o .
lamps: |
  . 2 . 2 . 2 .
  . 2 . 2 . 2 .
  . 2 . 2 . 2 .
  . 2 . 2 . 2 .
  . 2 . 2 . 2 .
  . 2 . 2 . 2 .
  . 2 . 2 . 2 .
  . 2 . 2 . 2 .
  . 2 . 2 . 2 .
notes: >-
  Three long poles of lamps, each of which a Column Popper lights from end to end.
