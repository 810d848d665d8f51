# yaml-language-server: $schema=../schemas/looks.json
# Lantern Link's own styles, and the pieces that are tiles only here. The colours of its tiles are in tuning/link.yaml.
version: 1

surfaces:
  link_time: {top: "#ffd45c", bottom: "#e8801c", rim: "#fff0b0c0", rim_width: 2, radius: 100, shine: 0.6}
  link_time_low: {top: "#ff6a50", bottom: "#c01828", rim: "#ffd0b0c0", rim_width: 2, radius: 100, shine: 0.6}
  link_hinted: {top: "#2a9ce8", bottom: "#1250a8", rim: "#ffffff", rim_width: 3, radius: 100}
  link_refused: {top: "#f0382c", bottom: "#a00c1c", rim: "#ffffff", rim_width: 3, radius: 100}
  link_refusal: {top: "#5c0c18", bottom: "#38060e", rim: "#ff8a70", rim_width: 3, radius: 100, shadow: "#000000a0", shadow_drop: 4}

marks:
  link_blocked: {top: "#00000000", bottom: "#00000000", rim: "#ff3828", rim_width: 8, radius: 20, shadow: "#000000c0", shadow_drop: 0}
  link_cursor_shade: {top: "#00000000", bottom: "#00000000", rim: "#080c2c", rim_width: 15, radius: 24, shadow: "#000000c0", shadow_drop: 0}
  link_cursor: {top: "#00000000", bottom: "#00000000", rim: "#c8ffff", rim_width: 7, radius: 21, shadow: "#7fe8ffa0", shadow_drop: 0}

texts:
  link_figure: {size: 62, colour: "#fffbe8", outline: "#24060e"}
  link_low: {size: 62, colour: "#ff8a70", outline: "#24060e"}
  link_points: {size: 58, colour: "#fff0a8", outline: "#7a1010"}
  link_bonus: {size: 42, colour: "#a8ffd8", outline: "#06301e"}
  link_refusal: {size: 32, colour: "#ffffff"}

boards:
  link_river: {frame: "#7c3a26", binding: "#e8b048", grout: "#0e1426", cell: "#1c2c48"}

pieces:
  dragon_fruit:
    colour: "#ff4a9c"
    badge: "6"
    sprays: [{picture: petal, count: 7, size: 0.3, tint: "#ff5aa8"}]
  star_fruit:
    colour: "#ffe040"
    badge: "7"
    sprays: [{picture: star, count: 7, size: 0.3, tint: "#ffe040"}]
  watermelon:
    colour: "#ff5048"
    badge: "8"
    sprays: [{picture: foam, count: 8, size: 0.2, weight: 3, tint: "#ff5860"}]
  mangosteen:
    colour: "#b060e0"
    badge: "9"
    sprays: [{picture: petal, count: 7, size: 0.3, tint: "#b070e8"}]
  lantern:
    colour: "#ff6a38"
    sprays: [{picture: spark, count: 8, size: 0.35, tint: "#ffb050", glows: true}]
  lucky_cat:
    colour: "#fff0e0"
    sprays: [{picture: coin, count: 5, size: 0.28}]
  wrap_parcel:
    colour: "#70d040"
    sprays: [{picture: leaf_strip, count: 7, size: 0.32}]
  coin:
    colour: "#ffd040"
    sprays: [{picture: coin, count: 7, size: 0.26}]
  envelope:
    colour: "#ff4838"
    sprays: [{picture: confetti, count: 9, size: 0.22, tint: "#ff4838"}]
  lotus:
    colour: "#ff90c8"
    sprays: [{picture: petal, count: 8, size: 0.32, tint: "#ff9cd0"}]
  coconut_half:
    colour: "#fff0d8"
    sprays: [{picture: husk, count: 7, size: 0.28}]
  tea_set:
    colour: "#80a8ff"
    sprays: [{picture: droplet, count: 7, size: 0.24}]
  dragon:
    colour: "#ff5838"
    sprays: [{picture: spark, count: 8, size: 0.35, tint: "#ffd060", glows: true}]
  steamer_2:
    colour: "#f0c070"
    sprays: [{picture: splinter, count: 7, size: 0.3}]

sprays:
  link_trail:
    - {picture: spark, count: 4, size: 0.4, speed: 1, weight: 0.7, seconds: 0.6, tint: "#ffd070", glows: true}
  link_pair:
    - {picture: spark, count: 6, size: 0.45, speed: 1.9, weight: 0.5, seconds: 0.55, tint: "#ffe8a0", glows: true}
