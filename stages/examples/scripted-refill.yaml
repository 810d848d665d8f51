# yaml-language-server: $schema=../../assets/schemas/stage.json
# A lesson that cannot go wrong. Every tile is fixed, and the only move lines up three pho in the top row.
# The refill then drops three banh mi beside a fourth, and the player sees a popper being made.
version: 1
name: {en: Fresh from the Oven, vi: Bánh Mới Ra Lò}
difficulty: easy
moves: 12
goals:
  banh_mi: 8
weights:
  banh_mi: 3
  banh_xeo: 2
  ca_phe_trung: 2
  goi_cuon: 2
  pho: 2
board: |
  P P X M X
  X C P G G
  G X C P C
  C G X M X
  . P P M .
legend:
  M: banh_mi
  X: banh_xeo
  C: ca_phe_trung
  G: goi_cuon
  P: pho
refill: [banh_mi, banh_mi, banh_mi] # Holes take these in reading order. After that, chance takes over.
