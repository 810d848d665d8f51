# yaml-language-server: $schema=../schemas/scoops.json
# Scoop Rush. Times are seconds. The board's size, the clock and the flavours are in stages/scoops.
version: 1

shortest_chain: 3
scoop_points: 1
streak: {seconds: 3, top_multiplier: 5}
locks: {wave: 0.38, shuffle: 1.5}   # no input, whatever the animation speed; the streak waits
bar_points: 150
final_blast: true                   # the gifts that are left fire when the round ends

# chain   the shortest chain that leaves the gift
# weight  how often the Matches Bar gives it
gifts:
  line:   {chain: 4,  weight: 35, clears: {rows: 1}}
  bomb:   {chain: 5,  weight: 25, clears: {square: 3}}
  column: {chain: 6,  weight: 20, clears: {columns: 1}}
  cross:  {chain: 7,  weight: 13, clears: {rows: 1, columns: 1}}
  tnt:    {chain: 8,  weight: 7,  clears: {square: 5}}
  full:   {chain: 10, weight: 0,  clears: {board: true}}

# Each is a list of waves, centred on the second gift. The board refills between two waves.
combinations:
  line_line:     [{rows: 3}]
  line_bomb:     [{rows: 3, diagonals: true}]
  line_column:   [{rows: 3, columns: 1}]
  line_cross:    [{rows: 5, columns: 1}]
  line_tnt:      [{rows: 7}]
  line_full:     [{board: true}, {rows: 1}]
  bomb_bomb:     [{square: 5}]
  bomb_column:   [{columns: 3}]
  bomb_cross:    [{rows: 3, columns: 3}]
  bomb_tnt:      [{rows: 7, columns: 1}]
  bomb_full:     [{board: true}, {square: 3}]
  column_column: [{rows: 1, columns: 3}]
  column_cross:  [{rows: 5, columns: 3}]
  column_tnt:    [{rows: 7, columns: 3}]
  column_full:   [{board: true}, {columns: 1}]
  cross_cross:   [{rows: 3, columns: 3}, {rows: 1}]
  cross_tnt:     [{square: 5}, {rows: 3, columns: 1}]
  cross_full:    [{board: true}, {rows: 1, columns: 1}]
  tnt_tnt:       [{square: 5}, {square: 5}]
  tnt_full:      [{board: true}, {square: 5}]
  full_full:     [{board: true}, {board: true}]

# Nothing below changes a score.
feel:
  hit_radius: 0.4      # in cells: how near a scoop's centre a drag must pass
  fall_delay: 0.1      # a wave's pops come first
  fall: 0.38           # the landing included
  overshoot: 0.13      # in cells
  shake: 0.3           # a chain that was too short
  gift_flight: 0.3
  warning: 10          # the timer pulses from here
  before_final_blast: 0.8   # for each of its two shouts
  before_result: 1.2

customer:
  taps_after: 5
  reacts_for: 1.4
  delighted_chain: 4
  ecstatic_multiplier: 4
