# yaml-language-server: $schema=../../assets/schemas/stage.json
# With only three foods, long cascades come by themselves. Keep such a board small and its goal large.
version: 1
name: {en: Breakfast Stall, vi: Quán Ăn Sáng}
difficulty: easy
moves: 12
goals:
  pho: 40
weights: # The foods that are left out never appear.
  banh_mi: 1
  ca_phe_trung: 1
  pho: 1
board: |
  o o o o o o
  o o o o o o
  o o o o o o
  . o o o o .
  . . o o . .
