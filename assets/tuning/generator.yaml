# yaml-language-server: $schema=../schemas/generator.json
# Any change here, or to the other generator files, changes the stage that a seed gives.
version: 1

labels:
  easy: {kinds: [1, 1, 2], fullness: 1, goals: 2, level: 2, moves: [15, 30], special_chance: 0.3, games: 200}
  medium: {kinds: [1, 2, 2, 2], fullness: 1, goals: 3, level: 3, moves: [16, 30], special_chance: 0.08, games: 240}
  hard: {kinds: [1, 2, 2, 2, 3, 3], fullness: 1.15, goals: 3, level: 4, moves: [17, 29], special_chance: 0.04, games: 240}
  very_hard: {kinds: [2, 3, 3, 4, 4], fullness: 1.3, goals: 4, level: 5, moves: [18, 29], special_chance: 0.04, games: 320}

# cells: enough of it to make a stage alone, and the most that a stage holds.
obstacles:
  lamp: {weight: 24, cells: [16, 48]}
  steamer: {weight: 18, cells: [14, 28]}
  wrap: {weight: 14, cells: [12, 22]}
  hyacinth: {weight: 9, cells: [16, 26]}
  tree: {weight: 9, cells: [3, 8]}
  coconut: {weight: 10, cells: [5, 12]}
  tiffin: {weight: 9, cells: [3, 5]}
  current: {weight: 10, cells: [24, 28]}
  scooter: {weight: 2, cells: [8, 14]}

# A layout that is too short or too long moves along these. Layers are for a motif's small letters and its capitals.
levels:
  - {steamer: [1, 1], lamp: [1, 1], falling: 0.67}
  - {steamer: [1, 2], lamp: [1, 1]}
  - {steamer: [1, 2], lamp: [1, 2]}
  - {steamer: [2, 3], lamp: [1, 2]}
  - {steamer: [2, 3], lamp: [2, 2]}
  - {steamer: [3, 3], lamp: [2, 2]}

composition:
  foods: 5
  most_goals: 4
  most_blocked: 0.4
  roomy_kinds: 3
  shared_motif: 4
  design_chance: 0.85
  underlay_chance: 0.6
  no_goal_chance: 0.25
  food_goal_chance: 0.15
  spare_food_chance: 0.35
  plain_special_chance: 0.7
  tiffin_drop: 4
  most_beside_obstacles: 50
  most_on_plain_boards: 95
  foods_a_move: 2.4
  envelopes_a_move: 0.4

# Stricter than the Journey's gate, so that a stage still passes it on other seeds.
limits:
  moves: [15, 35]
  typical_win: 9
  off_target: 0.2
  shuffles: 0.11
  cascade_caps: 0.025
  expert_moves: 1.25
  skill_gap: 0.42

effort:
  glance: 8
  adjustments: 3
  first_round: 30
  random_games: 60
  layouts_a_cast: 6
  layouts: 600
  games: 2500
