# yaml-language-server: $schema=../schemas/motion.json
# The timings that every game shares, in seconds.
version: 1

swap: 0.14
refusal: {anticipation: 0.13, impact: 0.2, confirmation: 0.13}
match: {anticipation: 0.1, impact: 0.09, confirmation: 0.02}
pop: 0.42               # a burst runs on while the board falls
gravity: 70             # cells a second, a second
longest_fall: 0.32
landing: 0.1
shuffle: {anticipation: 0.5, impact: 0.45, confirmation: 0.55}
deal: 0.55
flight: 0.5             # a collected tile's way to the HUD

screen_fade: 0.16
overlay: 0.26
result_guard: 0.8       # a timed game's result ignores presses for this long, since hands are still playing
question_guard: 0.45    # so does a question, so that a double click cannot answer it
notice: 3.5             # and a little more for each letter
replay_pause: 0.55      # between the moves of a replay
replay_speeds: [1, 2, 4, 8, 0.5]   # a replay starts at the first
flare_gap: 0.36         # between two flashes of light, whatever the animation speed
drag_to_swap: 0.38      # cells
speeds: [0.5, 0.75, 1, 1.5, 2]
