# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Mỹ Khánh Orchard, vi: Vườn Mỹ Khánh}
difficulty: medium
moves: 27
stars: [4, 9]
grand_combos: true
goals:
  coconut: 4
  envelope: 42
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . o o . o . o o .
  o o o o o o o o o
  o o o o o o o o o
  o N Y N o N Y N o
  o o o o o o o o o
  o o o o o o o o o
  o o N Y o Y N o o
  o o o o o o o o o
  . . o o o o o . .
legend:
  Y: tree
  N: coconut
notes: >-
  Fallen coconuts crowd round the trees and spoil the matches there, until a blast cracks them and shakes
  the trees too.
