# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Swallow Cave, vi: Hang Én}
difficulty: medium
moves: 22
stars: [5, 10]
grand_combos: true
goals:
  coconut: all
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  N . . . . . . . N
  o N . . . . . N o
  o o o . D . o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . o o o o o o o .
  . o o o . o o o .
legend:
  D: dragon_fly
  N: coconut
wraps: |
  . . . . . . . . .
  w . . . . . . . w
  w w . . . . . w w
  . w w . . . w w .
  . . w . . . w . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  A swallow with wrapped wings, whose coconuts are prey for Dragon Flies.
