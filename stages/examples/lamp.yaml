# yaml-language-server: $schema=../../assets/schemas/stage.json
# A lamp lies under the tiles, and loses a dark layer whenever its cell clears. The outer lamps have one
# layer and the inner ones two.
version: 1
name: {en: Lamps in the Yard, vi: Đèn Trong Sân}
difficulty: easy
moves: 7
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  . o o o o o .
lamps: |
  . . . . . . .
  . . . . . . .
  . . 1 1 1 . .
  . 1 2 2 2 1 .
  . . 1 1 1 . .
  . . . . . . .
  . . . . . . .
