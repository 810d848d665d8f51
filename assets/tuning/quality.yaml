# yaml-language-server: $schema=../schemas/quality.json
# What each level of quality draws. Without a GPU, the time of a frame follows the pixels that it covers.
version: 1

low:
  normal_maps: false
  live_board: false
  smooth_backdrop: false
  most_shattered: 8
  extra_glows: false
  particle_density: 0.5
  widest_glow: 2.6
  halo_size: 0.7

high:
  normal_maps: true
  live_board: true
  smooth_backdrop: true
  most_shattered: 100
  extra_glows: true
  particle_density: 1
  widest_glow: 100
  halo_size: 1
