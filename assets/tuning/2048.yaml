# yaml-language-server: $schema=../schemas/2048.json
# How 2048 looks, moves and thinks. Its boards are in stages/2048.
version: 1

timing:                 # in seconds
  slide: 0.1
  spawn: 0.2            # after the slide
  merge: 0.2            # after the slide
  points: 0.6           # the floating "+N"
  ending_delay: 1.2     # from the last slide until "You win!" or "Game over!" starts to show
  ending_fade: 0.8
  replay_pause: 0.04    # between the moves of a replay
merge_peak: 1.2         # how large a merged tile grows before it settles
swipe_pixels: 10

# In these two tables, an entry holds from its own value up to the next entry's.
papers:
  2:    {colour: "#eee4da", ink: "#776e65"}
  4:    {colour: "#ede0c8", ink: "#776e65"}
  8:    {colour: "#f2b179", ink: "#f9f6f2"}
  16:   {colour: "#f59563", ink: "#f9f6f2"}
  32:   {colour: "#f67c5f", ink: "#f9f6f2"}
  64:   {colour: "#f65e3b", ink: "#f9f6f2"}
  128:  {colour: "#edcf72", ink: "#f9f6f2", glow: 0.3}
  256:  {colour: "#edcc61", ink: "#f9f6f2", glow: 0.46}
  512:  {colour: "#edc850", ink: "#f9f6f2", glow: 0.63}
  1024: {colour: "#edc53f", ink: "#f9f6f2", glow: 0.81}
  2048: {colour: "#edc22e", ink: "#f9f6f2", glow: 1}
  4096: {colour: "#3c3a32", ink: "#f9f6f2", glow: 1}
number_sizes:           # on a tile 107 wide; a number that still would not fit shrinks
  2: 55
  128: 45
  1024: 35
  4096: 30
  131072: 25
  1048576: 22

cap: "#8c1c18"
trim: "#f2b852"
light: "#ff9a1c"        # what a glowing lantern throws on the stall

# After a change here, run tests/benchmarks/twenty48.py.
hint:
  effort: 40            # it looks one slide further for as long as it has weighed fewer boards than this
  empty: 6              # the worth, to a row or a column, of an empty cell
  pair: 25              # and of two tiles that can merge
  disorder: 1           # the cost of numbers that both rise and fall along it
  bulk: 0.25            # the cost of large tiles left unmerged

# The help slides these rows left. Each has the strings NAME and NAME_text in 2048_help.yaml.
examples:
  slide: [0, 2, 0, 8]
  merge: [16, 0, 16, 4]
  edge: [0, 4, 4, 4]
  once: [32, 32, 64, 0]
  glow: [64, 64, 1024, 1024]
