# yaml-language-server: $schema=../../assets/schemas/stage.json
# The first stage of this label in Chef's choice.
version: 1
name:
  en: Crisp Bánh Xèo Back Home
  vi: Bánh Xèo Giòn Quê Nhà
difficulty: very_hard
moves: 17
stars: [3, 7]
goals:
  banh_xeo: 55
  goi_cuon: 55
  banh_mi: 55
weights:
  banh_mi: 1
  banh_xeo: 1
  ca_phe_trung: 1
  goi_cuon: 1
  rau_muong: 1
board: |
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o F o F o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
legend:
  F: firecracker
grand_combos: true
notes: Generated from seed 4 (bevel over bevel, gifts). Greedy won 22% of 320 games.
