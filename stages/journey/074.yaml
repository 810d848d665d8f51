# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Cog Railway, vi: Đường Sắt Răng Cưa}
difficulty: medium
moves: 22
stars: [5, 9]
grand_combos: true
goals:
  tiffin: all
  steamer: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  T o T o T o T o .
  C o C o C o C o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  C C o o o o o o o
  C C C C o o o o o
  o o o o o o o o o
legend:
  C: steamer_3
  T: tiffin
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  > > v . . . . . .
  . . > > v . . . .
  . . . . > > v . .
  . . . . . . > > v
  . . . . . . . . v
notes: Free the tiffins from their platforms and drop them onto the track, which runs down to the station.
