# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Marble Mountains, vi: Ngũ Hành Sơn}
difficulty: hard
moves: 24
stars: [3, 7]
grand_combos: true
goals:
  steamer: all
  lamp: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o A o o o o
  o o A o B o A o o
  A o B o C o B o A
  B o C o C o C o B
  C o C o C o C o C
  o o o o o o o o o
legend:
  A: steamer
  B: steamer_2
  C: steamer_3
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . 2 . 2 . 2 . .
  2 . 2 . 2 . 2 . 2
  . . . . . . . . .
notes: Five peaks of steamers hide lamps in their caves, and a match in a valley chips two peaks at once.
