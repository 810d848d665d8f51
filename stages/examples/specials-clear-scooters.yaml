# yaml-language-server: $schema=../../assets/schemas/stage.json
# Here a blast removes the scooters that it covers. Swap each popper sideways to sweep its lane.
version: 1
name: {en: Rush Hour, vi: Giờ Cao Điểm}
difficulty: easy
moves: 18
specials_clear_scooters: true
# There are no goals: the stage is won when the last scooter has gone.
weights:
  banh_mi: 1
  banh_xeo: 1
  goi_cuon: 1
  pho: 1
  rau_muong: 1
board: |
  . S o o o S .
  o o o o o o o
  S S o H o S S
  o o o o o o o
  S S o H o S S
  o o o o o o o
  . S o o o S .
legend:
  H: row_popper
