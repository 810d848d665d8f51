# yaml-language-server: $schema=../schemas/looks.json
# The campaign's obstacles. A piece's name is its model's.
version: 1

marks:
  hatch: {top: "#05030a", bottom: "#2a1408", rim: "#f0b860", rim_width: 3.5, radius: 7, shadow: "#ffb040a0", shadow_drop: 0}

pieces:
  steamer:
    colour: "#f0c070"
    badge: layers_1
    sprays: &bamboo
      - {picture: splinter, count: 8, size: 0.34, speed: 1.8}
      - {picture: smoke, count: 5, size: 0.7, speed: 0.7, weight: -1.2, seconds: 0.9, tint: "#ffffffa0"}
  steamer_2: {colour: "#f0c070", badge: layers_2, sprays: *bamboo}
  steamer_3: {colour: "#f0c070", badge: layers_3, sprays: *bamboo}
  hyacinth:
    colour: "#b088ff"
    badge: sprout
    sprays:
      - {picture: violet_petal, count: 7, size: 0.3, weight: 1.2, seconds: 0.9}
      - {picture: droplet, count: 8, size: 0.22, speed: 1.9, weight: 3.4}
  hyacinth_bud: {colour: "#b088ff", sprays: []}
  tree:
    colour: "#ff8fb0"
    badge: gift
    sprays:
      - {picture: petal, count: 10, size: 0.26, speed: 1.1, weight: 0.8, seconds: 1.1, tint: "#ffb0d0"}
  envelope: {colour: "#ff4030", badge: gift, sprays: []}
  coconut:
    colour: "#fff0d8"
    badge: nut
    sprays:
      - {picture: husk, count: 6, size: 0.28, speed: 1.9}
      - {picture: droplet, count: 9, size: 0.22, speed: 2, weight: 3.4}
  tiffin:
    colour: "#90d0ff"
    badge: down
    sprays:
      - {picture: star, count: 7, size: 0.24, speed: 1.5, weight: 1.2, tint: "#ffe080"}
  wrap:
    colour: "#70d040"
    badge: leaf
    sprays:
      - {picture: leaf_strip, count: 8, size: 0.44, speed: 1.4, weight: 1.3, seconds: 0.9}
  wrap_parcel: {colour: "#70d040", badge: leaf, sprays: []}
  lamp:
    colour: "#ffc050"
    badge: layers_1
    sprays:
      - {picture: spark, count: 7, size: 0.4, speed: 0.9, weight: -0.9, seconds: 0.8, tint: "#ffd070", glows: true}
  lamp_2:
    colour: "#ffc050"
    badge: layers_2
    sprays:
      - {picture: splinter, count: 5, size: 0.3, tint: "#b08860"}
  lamp_lit: {colour: "#ffc050", sprays: []}
  lamp_icon: {colour: "#ffc050", sprays: []}

sprays:
  splash:
    - {picture: droplet, count: 5, size: 0.18, speed: 1.1, weight: 2.6, seconds: 0.5}
  crackle:
    - {picture: spark, count: 5, size: 0.6, speed: 1.5, weight: 0.4, seconds: 0.4, tint: "#ffc860", glows: true}
    - {picture: confetti, count: 4, size: 0.24, speed: 1.6, seconds: 0.8, tint: "#ff3424"}
