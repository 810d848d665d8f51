# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Datanla Falls, vi: Thác Datanla}
difficulty: hard
moves: 18
stars: [3, 6]
grand_combos: true
goals:
  coconut: all
  steamer: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o o .
  o o o N o N o o o
  o o o o C o o o o
  C C o o o o o C C
  o o o N C N o o o
  o o o o o o o o o
  o C C N C N C C o
  o o o o o o o o o
  . o o N C N o o .
  . . o o o o o . .
legend:
  C: steamer_3
  N: coconut
currents: |
  . . . v . v . . .
  . . . v . v . . .
  . . . v . v . . .
  . . . v . v . . .
  . . . v . v . . .
  . . . v . v . . .
  . . . v . v . . .
  . . . v . v . . .
  . . . v . v . . .
  . . . . . . . . .
notes: >-
  Coconuts tumble down two falls and come round again, so time each blast to take them with the rocks
  between.
