# yaml-language-server: $schema=../schemas/journey.json
# The Journey's rewards. `python -m tests.benchmarks.journey` shows what a change does to bots.
version: 1

losses_to_skip: 3
extra_moves: 5
near_miss: {share: 0.2, pieces: 3}

stars_per_envelope: 6
envelopes:
  - [row_popper, extra_moves]
  - [firecracker, column_popper]
  - [dragon_fly, extra_moves]
  - [sticky_rice]
  - [firecracker]
  - [row_popper, column_popper]
