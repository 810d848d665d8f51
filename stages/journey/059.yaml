# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Swing Bridge, vi: Cầu Quay}
difficulty: medium
moves: 19
stars: [4, 8]
grand_combos: true
goals:
  banh_xeo: 60
  goi_cuon: 60
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o . o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . . o o o o o . .
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . > > > > v . .
  . . ^ . . . v . .
  . . ^ . . . v . .
  . . ^ . . . v . .
  . . ^ < < < < . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  The current now turns in a ring round the bridge's pivot, so a tile that is one step short of a match may
  drift into it.
