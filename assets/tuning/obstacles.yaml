# yaml-language-server: $schema=../schemas/obstacles.json
# The pacing of obstacles and grand combinations. Times are seconds.
version: 1

# A hit runs on while the board falls.
# A delivery, a drift and a growth are beats of their own.
obstacles:
  scooter: {anticipation: 0.1}     # its drive is timed in campaign.yaml
  lamp: {anticipation: 0.1, impact: 0.6}
  steamer: {anticipation: 0.1, impact: 0.7}
  wrap: {anticipation: 0.1, impact: 0.55}
  tree: {anticipation: 0.1, impact: 0.6}
  coconut: {anticipation: 0.1, impact: 0.7}
  hyacinth: {anticipation: 0.22, impact: 0.38, confirmation: 0.04}
  tiffin: {anticipation: 0.2, impact: 0.2}
  current: {anticipation: 0.08, impact: 0.32, confirmation: 0.04}

combinations:
  cross: {anticipation: 0.3, impact: 0.75, confirmation: 0.08}
  barrage: {anticipation: 0.3, impact: 1.15, confirmation: 0.1}
  big_bang: {anticipation: 0.3, impact: 1.0, confirmation: 0.12}
  airlift: {anticipation: 0.3, impact: 1.2, confirmation: 0.08}
  swarm: {anticipation: 0.3, impact: 1.0, confirmation: 0.08}
  conversion: {anticipation: 0.3, impact: 1.55, confirmation: 0.08}
  full_board: {anticipation: 0.4, impact: 1.35, confirmation: 0.15}
chain_speed_up: 0.7

# What a lamp does to the tile on it: lit, one dark layer, two. "#808080" changes nothing.
lamp_light: ["#a8966e", "#6c6a78", "#605f70"]
water: "#129aa8e0"
