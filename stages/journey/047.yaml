# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Forbidden City, vi: Tử Cấm Thành}
difficulty: hard
moves: 24
stars: [2, 6]
grand_combos: true
goals:
  envelope: 22
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  o o . o o o . o o
  o o o o o o o o o
  o o o o o o o o o
  o o o E E E o o o
  o o E Y o Y E o o
  o o o E E E o o o
  o o o o o o o o o
  o o o o o o o o o
  o o . o o o . o o
legend:
  E: steamer_3
  Y: tree
notes: >-
  The trees are walled in by steamers, and give little until the wall is down.
