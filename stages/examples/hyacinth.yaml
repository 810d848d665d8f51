# yaml-language-server: $schema=../../assets/schemas/stage.json
# A match beside a hyacinth, or a blast over it, removes it. After a turn that removes none, one more grows
# over a food. Keep cutting the patch back, and it never spreads.
version: 1
name: {en: Overgrown Pond, vi: Ao Lục Bình}
difficulty: easy
moves: 13
goals:
  hyacinth: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o H H H o o
  o H H H H H o
  . o o o o o .
legend:
  H: hyacinth
