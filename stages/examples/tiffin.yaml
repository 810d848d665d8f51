# yaml-language-server: $schema=../../assets/schemas/stage.json
# A tiffin is delivered at the foot of its column, so clear the tiles below it. No blast harms it. It also
# swaps sideways, if that makes a match. Any two of the three will do, and the middle column is the
# shortest.
version: 1
name: {en: Lunch Delivery, vi: Giao Cơm Trưa}
difficulty: easy
moves: 25
goals:
  tiffin: 2
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o .
  o T o T o T o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o . o o o
legend:
  T: tiffin
