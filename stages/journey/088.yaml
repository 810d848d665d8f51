# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Bàu Trắng Lotus Lake, vi: Hồ Sen Bàu Trắng}
difficulty: hard
moves: 24
stars: [4, 8]
grand_combos: true
goals:
  envelope: 32
  hyacinth: 16
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  o o o o o o o o o
  o o o o o o o o o
  o o o H H H o o o
  o H H H Y H H H o
  o H Y H H H Y H o
  o o H o o o H o o
  . o o o o o o o .
legend:
  H: hyacinth
  Y: tree
notes: Hyacinth smothers the trees of the oasis, and takes back any side that is left alone for a turn.
