# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Hòn Mun Reef, vi: San Hô Hòn Mun}
difficulty: easy
moves: 19
stars: [4, 7]
grand_combos: true
goals:
  lamp: all
  envelope: 30
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o .
  o o o o o o o o
  o o o o o o o o
  o o o Y o o o o
  o o o o Y o o o
  o o o o o o o o
  o o o o o o o o
  . o o . . o o .
legend:
  Y: tree
lamps: |
  . . . . . . . .
  . . . . . . . .
  . 2 2 2 2 2 2 .
  . 2 . . 2 2 2 .
  . 2 2 2 . . 2 .
  . 2 2 2 2 2 2 .
  . . . . . . . .
  . . . . . . . .
currents: |
  . . . . . . . .
  . . . . . . . .
  . > > > > > v .
  . ^ . . . . v .
  . ^ . . . . v .
  . ^ < < < < < .
  . . . . . . . .
  . . . . . . . .
notes: >-
  A ring of current runs over the lamps and round two trees, so each match on the reef can serve both goals.
