# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Garden House, vi: Nhà Vườn Kim Long}
difficulty: medium
moves: 22
stars: [3, 7]
grand_combos: true
goals:
  envelope: 38
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . Y . Y . Y . .
  . o o o o o o o .
  Y o o o o o o o Y
  . o o o o o o o .
  Y o o o o o o o Y
  . o o o o o o o .
  . o o o o o o o .
  . . Y . Y . Y . .
legend:
  Y: tree
notes: >-
  The trees stand in niches of the wall, so each has one open side, and a blast along the wall is worth many
  matches.
