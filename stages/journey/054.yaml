# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Lights Under the Leaves, vi: Đèn Dưới Lá}
difficulty: medium
moves: 16
stars: [4, 8]
grand_combos: true
goals:
  lamp: all
  hyacinth: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  o o o o o o o . .
  o o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o H H H o o
  o o o H H H H H o
  . o o H H H H H o
  . . o o H H H o .
legend:
  H: hyacinth
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . 1 1 1 . . . .
  . . 1 1 1 1 1 . .
  . . 1 1 2 2 1 . .
  . . . 1 2 2 1 . .
  . . . . 1 1 . . .
notes: The hyacinth hides half of the lamps and creeps over the rest, so cut it back before lighting them.
