# yaml-language-server: $schema=../schemas/playtest.json
version: 1

# A label is true if the greedy bot, without boosters, wins this share of its games.
bands:
  easy: {low: 0.80, high: 1.00}
  medium: {low: 0.55, high: 0.85}
  hard: {low: 0.30, high: 0.60}
  very_hard: {low: 0.12, high: 0.35}

gate:
  min_games: 10
  max_shuffles_per_game: 1.0
  max_cascade_caps_per_game: 0.05
  probes: 50                # deals that are inspected, and tries at losing a stage that greedy always wins

expert:
  candidates: 6             # greedy's best swaps, which are then tried out
  samples: 5                # imagined refills for each
  follow_up: 0.6            # what the best next swap counts for, against a swap made now
  scooter: 2.0              # worths are counted in tiles that a goal needs
  specials:
    row_popper: 0.8
    column_popper: 0.8
    firecracker: 1.0
    dragon_fly: 1.2
    sticky_rice: 3.5

boosters:
  # One is placed before each of the last swaps, in this order.
  kit: [sticky_rice, firecracker, row_popper, column_popper, dragon_fly]
  cells_tried: 6

tune:
  glance: 200               # games that settle a candidate which is far from the target
  games: 1000               # games for a close candidate, and for the confirmation
  tolerance: 0.02           # a stage this near to the target is left alone

stars:
  two: 0.5                  # about this share of greedy's wins get two stars or more
  three: 0.125              # at most this share of them get three
  expert_wins: 3            # the expert must get three stars this many times
  expert_games: 100         # within this many games, or the threshold is lowered
