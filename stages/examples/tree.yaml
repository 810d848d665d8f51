# yaml-language-server: $schema=../../assets/schemas/stage.json
# A peach tree never leaves. It gives a red envelope for each match beside it and each blast over it. A
# match between the two trees takes one from each.
version: 1
name: {en: Lucky Money, vi: Lì Xì Đầu Năm}
difficulty: easy
moves: 11
goals:
  envelope: 12
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o Y o Y o o
  o o o o o o o
  o o o o o o o
  . . o o o . .
legend:
  Y: tree
