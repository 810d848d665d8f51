# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Lamps by the Stream, vi: Đèn Bên Suối}
difficulty: easy
moves: 15
stars: [6, 10]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o .
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  . o o o o o o .
lamps: |
  . . . . . . . .
  . . 1 1 1 1 . .
  . 1 1 1 1 1 1 .
  . 1 1 1 1 1 1 .
  . 1 1 1 1 1 1 .
  . 1 1 1 1 1 1 .
  . . 1 1 1 1 . .
  . . . . . . . .
notes: >-
  The first lamps lie in the open middle, where every match can reach them.
