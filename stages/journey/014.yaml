# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Trùng Khánh Chestnut, vi: Hạt Dẻ Trùng Khánh}
difficulty: easy
moves: 18
stars: [6, 10]
grand_combos: true
goals:
  ca_phe_trung: 23
  banh_xeo: 23
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . . . o . . . .
  . . . o o o . . .
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o F o o o F o o
  o o o o o o o o o
  . o o o o o o o .
legend:
  F: firecracker
notes: >-
  A breather: a round chestnut with a Firecracker on each side, to be brought together.
