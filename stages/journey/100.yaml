# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Cái Răng Floating Market, vi: Chợ Nổi Cái Răng}
difficulty: very_hard
moves: 24
stars: [3, 7]
grand_combos: true
goals:
  tiffin: all
  coconut: all
  hyacinth: all
  lamp: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . N T N . N T N .
  o C C C o C C C o
  o o o o o o o o o
  o o o o o o o o o
  o o N T N T N o o
  o o C C C C C o o
  o o o o o o o o o
  o o o o o o o o o
  H H H H H H H o .
  . H H H H H o . .
legend:
  C: steamer_3
  H: hyacinth
  N: coconut
  T: tiffin
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  2 2 2 2 2 2 2 2 .
  . 1 1 1 1 1 . . .
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  > > > > > > > > >
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  Three laden boats float on the river, so unload their cargo into the current and keep the hyacinth off the
  last lamps.
