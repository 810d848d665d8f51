# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Choked Canal, vi: Kênh Đầy Lục Bình}
difficulty: hard
moves: 18
stars: [3, 8]
grand_combos: true
goals:
  tiffin: all
  hyacinth: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  o T o T o T o
  o o o o o o o
  o o o o o o o
  o H H H H H o
  H H H H H H H
  H H H H H H H
  H H H H H H H
  o o o o o o o
  o o o o o o o
  o o . . . o o
legend:
  H: hyacinth
  T: tiffin
currents: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  > > > . < < <
  . . . . . . .
notes: >-
  The tiffins come to rest on a dam of hyacinth that grows back under them, so cut a channel and keep it
  open to the current.
