# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Fireworks Square, vi: Sân Pháo Hoa}
difficulty: easy
arena: true
moves: 50
goals:
  banh_mi: 18
  pho: 8
weights:
  banh_mi: 11
  banh_xeo: 18
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 11
  rau_muong: 18
board: |
  o o o o o o o
  o H V o D D o
  o o o o o o o
  o o o R o o o
  o o o R o o o
  o F o o o D o
  o F o o o H o
  o o o o o o o
legend:
  H: row_popper
  V: column_popper
  R: sticky_rice
  F: firecracker
  D: dragon_fly
