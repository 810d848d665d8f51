# yaml-language-server: $schema=../../assets/schemas/stage.json
# Two firecrackers clear 5×5, a firecracker and a popper clear three lines, and a special
# that is caught in a blast fires too. Swap the two firecrackers first, and watch the poppers.
version: 1
name: {en: New Year's Eve, vi: Đêm Giao Thừa}
difficulty: easy
moves: 14
festival_combos: true
goals:
  banh_xeo: 14
  goi_cuon: 14
board: |
  . . o o o o . .
  . o V o o V o .
  o o o o o o o o
  o o o F F o o o
  o o o o o o o o
  o o o o o o o o
  . o o F H o o .
  . . o o o o . .
legend:
  F: firecracker
  H: row_popper
  V: column_popper
