# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Cave Pearls, vi: Ngọc Hang Động}
difficulty: medium
moves: 16
stars: [5, 10]
grand_combos: true
goals:
  coconut: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o . o . o . o . o
  N . N . N . N . N
legend:
  N: coconut
notes: >-
  Each coconut sits at the foot of a pit, where only a blast from above or along the floor can reach it.
