# yaml-language-server: $schema=../schemas/help.json
# Lantern Link's help, in order. Each entry's words are in strings/link_help.yaml.
version: 1

legend: {p: pho, m: banh_mi, r: rau_muong, c: ca_phe_trung, x: banh_xeo, g: goi_cuon}

entries:
  basics: {}
  pair:
    move: [[1, 0], [1, 3]]
    board: |
      m r c x
      p . . p
  turns:
    move: [[0, 0], [2, 3]]
    board: |
      p . c x
      r . g m
      m . . p
  outside:
    move: [[1, 0], [1, 3]]
    board: |
      . . . .
      p m r p
      c x g m
  blocked:
    move: [[0, 0], [2, 2]]
    board: |
      p . c x
      r . . g
      m x p c
  playing: {}
  clock: {icon: clock}
  score: {icon: star}
  medals: {icon: trophy}
  hints: {icon: bulb}
  rearrange: {icon: shuffle}
  tiles: {icon: down}
  pictures: {icon: map}
  controls: {icon: keyboard}
