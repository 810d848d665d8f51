# yaml-language-server: $schema=../../assets/schemas/stage.json
# A match beside a stack of steamers, or a blast over it, takes one layer. These stacks have one, two and
# three layers. Each holds up the tiles above it until it has gone.
version: 1
name: {en: Dumpling Stall, vi: Quán Bánh Bao}
difficulty: easy
moves: 9
goals:
  steamer: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o A o o o A o
  o o o C o o o
  o o B o B o o
  o o o o o o o
legend:
  A: steamer
  B: steamer_2
  C: steamer_3
