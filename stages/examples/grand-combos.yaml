# yaml-language-server: $schema=../../assets/schemas/stage.json
# Each pair of specials is a grand combination: swap the two to see it. Or tap one special, and it fires
# alone. A special that is caught in a blast fires too, so start again to try another pair.
version: 1
name: {en: Fireworks Night, vi: Đêm Pháo Hoa}
difficulty: easy
moves: 14
grand_combos: true
goals:
  pho: 36
  banh_mi: 36
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . R V o o o o o .
  o o o o o o o D D
  o o o o F F o o o
  o o o o o o o o o
  X V o o o o o o o
  o o o o o o D F o
  o o o o o o o o o
  o o o F R o o o o
  . o o o o o X X .
legend:
  R: row_popper
  V: column_popper
  F: firecracker
  D: dragon_fly
  X: sticky_rice
