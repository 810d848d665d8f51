# yaml-language-server: $schema=../schemas/pieces.json
# How each piece looks and bursts. A piece's name is its model's, and a spray's picture is in pictures/particles.
# Sizes and speeds are in cells.
version: 1

particle_budget: 130

pieces:
  banh_mi:
    colour: "#ff9a3c"
    badge: "0"
    sprays:
      - {picture: crumb, count: 10, size: 0.27}
      - {picture: chili, count: 3, size: 0.22}
  banh_xeo:
    colour: "#ffd824"
    badge: "5"
    sprays:
      - {picture: crepe, count: 10, size: 0.3, weight: 1.8}
      - {picture: shrimp, count: 2, size: 0.34}
  ca_phe_trung:
    colour: "#e8b880"
    badge: "2"
    sprays:
      - {picture: coffee, count: 7, size: 0.24, weight: 3.2}
      - {picture: foam, count: 4, size: 0.28, speed: 1.1, weight: 1.2}
      - {picture: glass, count: 3, size: 0.24, weight: 3}
  goi_cuon:
    colour: "#ffb0c0"
    badge: "3"
    sprays:
      - {picture: shrimp, count: 5, size: 0.34}
      - {picture: herb, count: 6, size: 0.3, weight: 1.4}
  pho:
    colour: "#58a8ff"
    badge: "4"
    sprays:
      - {picture: broth, count: 10, size: 0.23, weight: 3.4}
      - {picture: noodle, count: 4, size: 0.38}
  rau_muong:
    colour: "#58e060"
    badge: "1"
    sprays:
      - {picture: leaf, count: 10, size: 0.38, speed: 1.3, weight: 1.1, seconds: 0.9}
  row_popper:
    colour: "#ff5ac8"
    badge: "6"
    shines: true
    sprays: &streamers
      - {picture: streamer, count: 7, size: 0.42, weight: 1.4, festive: true, seconds: 0.9}
  column_popper: {colour: "#40d8ff", badge: "7", shines: true, sprays: *streamers}
  sticky_rice:
    colour: "#d890ff"
    badge: "8"
    shines: true
    sprays:
      - {picture: rice, count: 14, size: 0.24, festive: true}
  firecracker:
    colour: "#ff6a28"
    badge: "9"
    shines: true
    sprays:
      - {picture: confetti, count: 8, size: 0.24, tint: "#ff3020"}
  dragon_fly:
    colour: "#70ffc8"
    badge: "10"
    shines: true
    sprays:
      - {picture: spark, count: 6, size: 0.4, weight: 0, glows: true}
  scooter:
    colour: "#50e0d0"
    badge: "11"
    sprays:
      - {picture: smoke, count: 4, size: 0.5, weight: 0}

sprays:
  sparkle:
    - {picture: spark, count: 5, size: 0.42, speed: 1, weight: 0.3, seconds: 0.55, tint: "#fff0b0", glows: true}
  confetti:
    - {picture: confetti, count: 8, size: 0.24, speed: 1.2, weight: 1.3, seconds: 0.95, festive: true}
  explosion:
    - {picture: smoke, count: 9, size: 1.1, speed: 1.6, weight: -0.5, seconds: 0.7, tint: "#ffd8b890"}
    - {picture: confetti, count: 30, size: 0.27, speed: 3.2, weight: 2, seconds: 1.1, tint: "#ff3424"}
    - {picture: spark, count: 18, size: 0.6, speed: 3, weight: 0.6, seconds: 0.6, tint: "#ffc860", glows: true}
  rice:
    - {picture: rice, count: 26, size: 0.26, speed: 3, weight: 2.6, seconds: 0.95, festive: true}
  exhaust:
    - {picture: smoke, count: 3, size: 0.5, speed: 0.9, weight: -0.5, seconds: 0.6, tint: "#e8e0f0c0"}
    - {picture: pebble, count: 3, size: 0.14, speed: 1.6, weight: 2.6, seconds: 0.5}
  petals:
    - {picture: petal, count: 22, size: 0.34, speed: 4, weight: 0.6, seconds: 1, tint: "#ffb0d0"}
  firework:
    - {picture: spark, count: 40, size: 0.55, speed: 2.3, weight: 0.9, seconds: 1.2, glows: true}
    - {picture: star, count: 16, size: 0.24, speed: 1.8, weight: 1.2, seconds: 1.1}
  celebration:
    - {picture: confetti, count: 50, size: 0.13, speed: 2.4, weight: 2.2, seconds: 2.1, festive: true}
    - {picture: streamer, count: 10, size: 0.24, speed: 2, weight: 1.8, seconds: 2.1, festive: true}
