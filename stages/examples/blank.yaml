# yaml-language-server: $schema=../../assets/schemas/stage.json
# What the editor starts a new stage from.
version: 1
name: {en: My Stage, vi: Màn Của Tôi}
difficulty: medium
moves: 20
grand_combos: true
goals:
  pho: 40
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
