# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Sơn Trà Thicket, vi: Rừng Sơn Trà}
difficulty: hard
moves: 18
stars: [4, 10]
grand_combos: true
goals:
  coconut: all
  hyacinth: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . . o o o o . .
  . . o o o o o o .
  . o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o H H H o H H H o
  o H N H H H N H o
  o N N N o N N N o
  . o o o . o o o .
legend:
  H: hyacinth
  N: coconut
notes: Coconuts lie under the thicket, so a blast saved for them also cuts the hyacinth that holds them in.
