# yaml-language-server: $schema=../../assets/schemas/stage.json
# A tiffin is delivered at the foot of its column, so clear the tiles below it. No blast harms it. It also
# swaps sideways, if that makes a match.
version: 1
name: {en: Lunch Delivery, vi: Giao Cơm Trưa}
difficulty: easy
moves: 12
goals:
  tiffin: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1}
board: |
  . o T o T o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
legend:
  T: tiffin
