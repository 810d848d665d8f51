# yaml-language-server: $schema=../schemas/campaign.json
# The campaign's economy, pacing and map. Times are seconds.
version: 1

boost: {grant: 2, wait_seconds: 45, cap: 99}
hint_after: 7
low_moves: 3            # the counter warns from here down

making: {anticipation: 0.06, impact: 0.15, confirmation: 0.02}
booster: {anticipation: 0.1, impact: 0.3, confirmation: 0.05}
blasts:
  wind_up: 0.28
  popper: 0.3
  firecracker: 0.24
  sticky_rice: 0.56
  dragon_fly: 0.52
  duo: 0.6
  longest: 0.62
  confirmation: 0.05
  next_starts_at: 0.85  # in a combination, as a share of the blast before
scooter: 1.05           # it drives off while the board falls
firework_gap: 0.2
longest_fireworks: 2.6
finale_specials: 9      # in a stage with stars, spare moves become specials instead: at most this many
finale_gap: 0.1
before_result: 0.8

estimate_games: 400     # for the win rate that --watch shows

backdrop_tint: "#d2d2dc"   # on a place's picture, behind a stage
gold_lantern: "#ffc21e"
places:
  - {name: old_quarter, backdrop: old_quarter, lantern: "#f5301c"}
  - {name: terraces, backdrop: terraces, lantern: "#e83a9c"}
  - {name: bay, backdrop: bay, lantern: "#14b8a6"}
  - {name: river_town, backdrop: river_town, lantern: "#9a4af0"}
  - {name: boulevard, backdrop: boulevard, lantern: "#2f86f5"}
own_stages: {name: own, backdrop: market, lantern: "#f5601c"}
