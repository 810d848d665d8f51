# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Dark Cave, vi: Hang Tối}
difficulty: hard
moves: 19
stars: [3, 8]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o .
lamps: |
  . . 1 1 1 1 1 . .
  . 1 1 1 1 1 1 1 .
  1 1 1 1 1 1 1 2 2
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 1 2 2 2
  1 1 1 1 1 1 1 2 2
  1 1 1 1 1 1 1 1 .
notes: >-
  Every cell is dark, and the deepest end of the cave is shuttered.
