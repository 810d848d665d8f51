# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Twin Ponds, vi: Ao Đôi}
difficulty: medium
moves: 18
stars: [6, 11]
grand_combos: true
goals:
  hyacinth: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o . o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  H H o o o o o H H
  H H H o o o H H H
  H H H o o o H H H
  . H H o . o H H .
legend:
  H: hyacinth
notes: >-
  A cut in either pond stops both from growing, so keep an easy plant in hand for a turn with no better
  move.
