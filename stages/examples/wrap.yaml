# yaml-language-server: $schema=../../assets/schemas/stage.json
# A wrapped food neither swaps nor falls, so the match must come to it. A match through it, or a blast,
# opens the wrap and leaves the food. A match beside it does nothing.
version: 1
name: {en: Banana Leaves, vi: Gói Lá Chuối}
difficulty: easy
moves: 9
goals:
  wrap: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  . o o o o o .
wraps: |
  . . . . . . .
  . . . . . . .
  . . w . w . .
  . . . w . . .
  . . w . w . .
  . . . . . . .
  . . . . . . .
