# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Trường Tiền Bridge, vi: Cầu Trường Tiền}
difficulty: medium
moves: 25
stars: [9, 15]
grand_combos: true
goals:
  tiffin: all
  steamer: 7
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . T . . T . . T .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  B B B B B B B B B
  o o o o o o o o o
  o o o o o o o o o
  o . o o . o o . o
legend:
  B: steamer_2
  T: tiffin
notes: >-
  The bridge's deck of steamers holds up the tiffins until it is broken.
