# yaml-language-server: $schema=../../assets/schemas/stage.json
# A seed makes a stage a puzzle: the deal is always the same, and so is what follows the same moves.
# A player can learn it, and friends can compare their best lines.
version: 1
name: {en: The Usual Order, vi: Món Quen}
difficulty: easy
moves: 12
seed: 2048
goals:
  ca_phe_trung: 12
weights:
  banh_mi: 3
  banh_xeo: 3
  ca_phe_trung: 4
  goi_cuon: 3
  pho: 3
board: |
  o o o o o . .
  o o o o o o o
  o o o o o . o
  o o o o o o o
  o o o o o . .
  . o o o . . .
