# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Dragon Bridge, vi: Cầu Rồng}
difficulty: very_hard
moves: 20
stars: [2, 5]
grand_combos: true
goals:
  steamer: all
  lamp: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . . . . o o o
  . . . . o o C C C
  . o o o o o C F o
  o C C C o o C C o
  o C o C o o C o o
  C C o C C C C o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o . o . o o .
legend:
  C: steamer_3
  F: firecracker
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . 2 2 2 . . . . .
  . 2 . 2 . . 2 . .
  2 2 . 2 2 2 2 . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  < < < < < < < < <
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  The dragon arches over the river with a firecracker in its jaws, and the current brings matches to its
  underside.
