# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Long Sơn Pagoda, vi: Chùa Long Sơn}
difficulty: medium
moves: 28
stars: [4, 8]
grand_combos: true
goals:
  envelope: 30
  steamer: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . . o o o . . .
  . . o o o o o . .
  . o o o B o o o .
  o o o B Y B o o o
  o o o o B o o o o
  o B o o o o o B o
  B Y B o o o B Y B
  o o o o o o o o o
legend:
  B: steamer_2
  Y: tree
notes: >-
  Three trees stand walled in on the pagoda's steps, and every side that is opened is one more place to earn
  envelopes.
