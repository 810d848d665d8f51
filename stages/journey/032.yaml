# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Fallen Coconuts, vi: Dừa Rụng}
difficulty: easy
moves: 16
stars: [9, 13]
grand_combos: true
goals:
  coconut: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . o o o o o o .
  o o o o o o o o
  o V o o o o V o
  o o o o o o o o
  o o o H o o o o
  o o o o o o o o
  o N N N N N N o
  o o o o o o o o
legend:
  H: row_popper
  V: column_popper
  N: coconut
notes: >-
  The first coconuts lie in a row, and the Poppers above show what cracks them.
