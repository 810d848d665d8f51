# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Fish Sauce Barrels, vi: Thùng Nước Mắm}
difficulty: hard
moves: 25
stars: [5, 10]
grand_combos: true
goals:
  coconut: all
  steamer: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  B N B o o o B N B
  B N B o o o B N B
  C C C o o o C C C
  o o o o o o o o o
legend:
  B: steamer_2
  C: steamer_3
  N: coconut
notes: >-
  Two barrels of steamers hold coconuts, and a popper fired across both takes staves and coconuts together.
