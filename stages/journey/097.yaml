# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Bình Thủy Old House, vi: Nhà Cổ Bình Thủy}
difficulty: medium
moves: 22
stars: [7, 13]
grand_combos: true
goals:
  lamp: all
  coconut: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . . . o o o . . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o N o o N o o N o
  o o o o o o o o o
  . o o o o o o o .
legend:
  N: coconut
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  2 2 2 . 2 . 2 2 2
  1 1 1 . 1 . 1 1 1
  . . . . . . . . .
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . w . w . . .
  . . . w . w . . .
  . . . w . w . . .
  . . . w . w . . .
  . . . . . . . . .
notes: Wrapped pillars divide the house into three rooms, and one popper along the floor serves them all.
