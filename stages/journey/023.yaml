# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Múa Cave Steps, vi: Bậc Đá Hang Múa}
difficulty: medium
moves: 18
stars: [3, 7]
grand_combos: true
goals:
  steamer: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . . o o o o o
  . . . o o o o o E
  . . o o o o o E E
  . o o o o o E E o
  o o o o o B B o o
  o o o o B B o o o
  o o o B B o o o o
  o o A A o o o o o
  o A A o o o o o o
legend:
  A: steamer
  B: steamer_2
  E: steamer_3
notes: >-
  A stair of tall steamers climbs the hill, with play both above and below it.
