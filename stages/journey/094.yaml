# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Nine Dragons, vi: Cửu Long}
difficulty: very_hard
moves: 19
stars: [2, 5]
grand_combos: true
goals:
  lamp: all
  hyacinth: all
  steamer: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . o o o . . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o H o o o o
  H H o H H H o H H
  H H o H H H o H H
  H H o H H H o H H
  C C o C C C o C C
  C C o C C C o C C
  o o o o o o o o o
legend:
  C: steamer_3
  H: hyacinth
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  2 2 2 2 2 2 2 2 2
currents: |
  . . . v . v . . .
  . . . v . v . . .
  . . v < . > v . .
  . . v . . . v . .
  . . v . . . v . .
  . . v . . . v . .
  . . v . . . v . .
  . . v . . . v . .
  . . v . . . v . .
  . . . . . . . . .
notes: >-
  The river forks round islands of hyacinth, and its branches are the only open ways to the nine lamps at
  the sea.
