# yaml-language-server: $schema=../schemas/help.json
# Follows the campaign's help. Its moves are played with grand combinations. The words are in strings/obstacles_help.yaml.
version: 1

legend:
  m: banh_mi
  x: banh_xeo
  c: ca_phe_trung
  g: goi_cuon
  p: pho
  r: rau_muong
  H: row_popper
  V: column_popper
  R: sticky_rice
  F: firecracker
  D: dragon_fly
  L0: lamp_lit
  L1: lamp
  L2: lamp_2
  S1: steamer
  S2: steamer_2
  S3: steamer_3
  w: wrap
  Y: hyacinth
  T: tree
  N: coconut
  I: tiffin
icons: {">": right}

entries:
  obstacles: {}
  lamp:
    board: |
      L2+> L1+> L0
      L2+p L1+m L0+x
  steamer:
    move: [[0, 2], [1, 2]]
    board: |
      x  c  p g
      p  p  m r
      S1 S2 g S3
  wrap:
    move: [[0, 2], [1, 2]]
    board: |
      x   c p g+w
      p+w p m r
  coconut:
    move: [[1, 0]]
    board: |
      x N p g
      H r N c
  tiffin:
    move: [[1, 2], [1, 1]]
    board: |
      x I g c
      c m p r
      g p r x
      r p x g
  tree:
    move: [[0, 2], [1, 2]]
    board: |
      x T p g
      p p m r
  hyacinth:
    move: [[0, 2], [1, 2]]
    board: |
      x c p g
      p p m r
      Y Y g Y
  current:
    board: |
      x   c   p   g
      p+> r+> m+> x
  grand: {}
  tap:
    move: [[1, 2]]
    board: |
      p x c g p
      c H F r g
      x g c m p
  cross:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c H H r g
      x g c m p
      r m p x r
  barrage:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c F H r g
      x g c m p
      r m p x r
  big_bang:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p m
      m r g x c r
      c F F r g x
      x g c m p c
      r m p x r g
  airlift:
    move: [[3, 0], [3, 1]]
    board: |
      m x c g r
      c r g S1 c
      g p x r g
      F D c m p
  swarm:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g N
      m r g x c
      c D D r g
      x g c m S1
  conversion:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g m
      m r g x c
      c H R r g
      x g c m p
      r m x c r
  full_board:
    move: [[1, 1], [1, 2]]
    board: |
      p x c g p
      c R R r S1
      x g N m p
