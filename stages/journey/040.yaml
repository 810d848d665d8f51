# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Sơn Đoòng, vi: Hang Sơn Đoòng}
difficulty: hard
moves: 19
stars: [6, 12]
grand_combos: true
goals:
  tiffin: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . T o T o T . .
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . o o o o o o o .
  . . o . o . o . .
legend:
  T: tiffin
notes: >-
  Tiffins are let down through the cave's skylight over its deepest pits, so each is better led aside on the
  way.
