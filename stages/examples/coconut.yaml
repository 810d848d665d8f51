# yaml-language-server: $schema=../../assets/schemas/stage.json
# A coconut swaps and falls, but only a blast cracks it. Tap the popper to crack the two in its row, then
# make a special for the others.
version: 1
name: {en: Coconut Cart, vi: Xe Dừa}
difficulty: easy
moves: 10
grand_combos: true
goals:
  coconut: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o .
  o o o o o o o
  o N o R o N o
  o o o o o o o
  o o o o o o o
  o o N o N o o
  o o o o o o o
legend:
  N: coconut
  R: row_popper
