# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Xuân Hương Lake, vi: Hồ Xuân Hương}
difficulty: hard
moves: 18
stars: [3, 7]
grand_combos: true
goals:
  lamp: all
  hyacinth: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . o o o o o .
  . o o o o H H H o
  . o o o o H H o .
  o o o o o o o . .
  o o o o o o . . .
  o o o o o o o . .
  . o o o o H H o .
  . o o o o H H H o
  . . . o o o o o .
legend:
  H: hyacinth
lamps: |
  . . . . . . . . .
  . . . . . 1 1 1 .
  . . 2 2 2 1 1 . .
  . 2 2 2 2 . . . .
  . 2 2 2 2 . . . .
  . 2 2 2 2 . . . .
  . . 2 2 2 1 1 . .
  . . . . . 1 1 1 .
  . . . . . . . . .
notes: Hyacinth creeps in from both horns of the crescent, towards the lamps in its middle.
