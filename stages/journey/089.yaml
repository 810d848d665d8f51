# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Leaning Palm, vi: Dừa Nghiêng}
difficulty: medium
moves: 24
stars: [5, 10]
grand_combos: true
goals:
  coconut: all
  wrap: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . N N N o N N N .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . . o o o o o . .
  . . o o o o . . .
  . o o o o o . . .
  o N o o o N o . .
legend:
  N: coconut
wraps: |
  . . . . . . . . .
  . w w w . w w w .
  w . . . . . . . w
  w . . . . . . . w
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: Wrapped fronds hold the coconuts high, so blast them in one row before they fall and scatter.
