# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Stone Houses, vi: Làng Đá Khuổi Ky}
difficulty: medium
moves: 26
stars: [5, 10]
grand_combos: true
goals:
  steamer: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . . o o o . . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o A A A A A A A o
  o B B B o B B B o
  o E E E o E E E o
legend:
  A: steamer
  B: steamer_2
  E: steamer_3
notes: >-
  The stacks grow taller towards the foot of the wall, so it comes down course by course.
