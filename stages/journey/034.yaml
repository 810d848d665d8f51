# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Stalactites, vi: Nhũ Đá}
difficulty: medium
moves: 19
stars: [4, 8]
grand_combos: true
goals:
  coconut: all
  steamer: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . N . N . N . N .
  o E o E o E o E o
  o B o B o B o B o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
legend:
  B: steamer_2
  E: steamer_3
  N: coconut
notes: >-
  Coconuts rest on hanging steamers, and drop into the open once those are gone.
