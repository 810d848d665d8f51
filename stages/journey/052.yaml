# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Water Hyacinth, vi: Lục Bình}
difficulty: easy
moves: 15
stars: [7, 10]
grand_combos: true
goals:
  hyacinth: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o . .
  . o o o o o o .
  o o o o o o o o
  o H H H H H H o
  o H H H H H H o
  o o H H H H o o
  o o o H H o o o
  . o o o o o o .
legend:
  H: hyacinth
notes: One raft of hyacinth lies in open water, and grows only after a turn that cuts none.
