# yaml-language-server: $schema=../schemas/looks.json
# How Scoop Rush looks. These are merged with tuning/theme.yaml and tuning/pieces.yaml.
version: 1

boards:
  scoops_case: {frame: "#9fe6dc", binding: "#ff7aa2", grout: "#0b1526", cell: "#22395a"}

surfaces:
  scoops_panel: &panel {top: "#14505e", bottom: "#0b2038", rim: "#f2b852", rim_width: 7, radius: 40, pattern: 1, shadow: "#000000c0", shadow_drop: 10}
  scoops_plaque: {<<: *panel, rim_width: 4, radius: 28, pattern: 0.6}
  scoops_well: {top: "#050d1add", bottom: "#102c44dd", rim: "#d99a48b0", rim_width: 3, radius: 26}
  scoops_alarm: {top: "#e8281e", bottom: "#8a0c14", rim: "#ffd0b0", rim_width: 5, radius: 26, shadow: "#ff3020c0", shadow_drop: 0}
  scoops_locked: {top: "#3a3a44e8", bottom: "#24242ce8", rim: "#787884", rim_width: 3, radius: 26}
  scoops_ready: {top: "#7a3aa0", bottom: "#3a1660", rim: "#ffe9a0", rim_width: 5, radius: 26, shadow: "#ffb040e0", shadow_drop: 0}
  scoops_bar: {top: "#ffa0c4", bottom: "#f03c80", rim: "#fff0f4", rim_width: 2, radius: 100, shine: 0.6}
  scoops_streak: {top: "#ffe070", bottom: "#ff8a20", radius: 100, shine: 0.6}
  scoops_tag: {top: "#2a1c44f0", bottom: "#140a28f0", rim: "#ffe9a0", rim_width: 3, radius: 100, shadow: "#ffb040e0", shadow_drop: 0}
  scoops_count: {top: "#fffaf0", bottom: "#ffe8c0", radius: 100, shadow: "#00000090", shadow_drop: 1}
  scoops_awning: {top: "#f2477e", bottom: "#fff3e2", rim: "#ffd070"}   # its two stripes, and its trim
  # The table of combinations
  scoops_tier_1: &tier {top: "#2a8a9a", bottom: "#14505e", rim: "#ffd070a0", rim_width: 2, radius: 22, shine: 0.6}
  scoops_tier_2: {<<: *tier, top: "#4a6ad0", bottom: "#283a88"}
  scoops_tier_3: {<<: *tier, top: "#9a4ac8", bottom: "#562280"}
  scoops_tier_4: {<<: *tier, top: "#e8447a", bottom: "#981844"}
  scoops_tier_5: {<<: *tier, top: "#f0a824", bottom: "#a8580a"}
  scoops_chosen: {top: "#ffffff20", bottom: "#ffffff00", rim: "#fff0b0", rim_width: 8, radius: 22, shadow: "#ffb040e0", shadow_drop: 0}

marks:
  scoops_area: {top: "#ffc060a0", bottom: "#ff7038b0", rim: "#ffe0a0", rim_width: 2.5, radius: 15}
  scoops_later: {top: "#ffffff70", bottom: "#ffe0f070", rim: "#ffffff", rim_width: 6, radius: 15}

texts:
  scoops_timer: {size: 112, colour: "#fff6dc", outline: "#1a0a14"}
  scoops_multiplier: {size: 100, colour: "#ffd24a", outline: "#6a1408"}
  scoops_points: {size: 72, colour: "#fff6c8", outline: "#8a1440"}
  scoops_count: {size: 30, colour: "#4a1c12"}
  scoops_speech: {size: 38, colour: "#4a1c12"}
  scoops_faint: {size: 27, colour: "#9cc4d4"}
  scoops_locked: {size: 27, colour: "#b4b4c0"}

pieces:
  scoop_coconut:
    colour: "#d8ecff"
    badge: "0"
    sprays:
      - {picture: foam, count: 6, size: 0.28, weight: 3}
      - {picture: rice, count: 6, size: 0.22, weight: 1.6}
  scoop_mango:
    colour: "#ffb020"
    badge: "5"
    sprays:
      - {picture: foam, count: 6, size: 0.28, weight: 3, tint: "#ffb830"}
      - {picture: broth, count: 5, size: 0.23, weight: 3.4}
  scoop_pandan:
    colour: "#58e060"
    badge: "1"
    sprays:
      - {picture: foam, count: 6, size: 0.28, weight: 3, tint: "#80e880"}
      - {picture: leaf, count: 4, size: 0.34, weight: 1.2}
  scoop_ube:
    colour: "#b070ff"
    badge: "3"
    sprays:
      - {picture: foam, count: 6, size: 0.28, weight: 3, tint: "#b078ff"}
      - {picture: star, count: 4, size: 0.22, weight: 1.6, tint: "#e8c8ff"}
  scoop_coffee:
    colour: "#d08a50"
    badge: "2"
    sprays:
      - {picture: foam, count: 6, size: 0.28, weight: 3, tint: "#a86c44"}
      - {picture: coffee, count: 5, size: 0.23, weight: 3.4}
  gift_line:
    colour: "#ff5ac8"
    badge: "6"
    shines: true
    sprays: &wrapping
      - {picture: streamer, count: 6, size: 0.42, weight: 1.4, festive: true, seconds: 0.9}
  gift_bomb: {colour: "#ff6a28", badge: "9", shines: true, sprays: *wrapping}
  gift_column: {colour: "#40d8ff", badge: "7", shines: true, sprays: *wrapping}
  gift_cross: {colour: "#70ffc8", badge: "4", shines: true, sprays: *wrapping}
  gift_tnt: {colour: "#ff4030", badge: "10", shines: true, sprays: *wrapping}
  gift_full: {colour: "#ffd860", badge: "8", shines: true, sprays: *wrapping}

sprays:
  scoops_blast:
    - {picture: foam, count: 14, size: 0.5, speed: 3, weight: 2.4, seconds: 0.7}
    - {picture: spark, count: 20, size: 0.6, speed: 3.4, weight: 0.6, seconds: 0.55, tint: "#ffc860", glows: true}
  scoops_sprinkles:
    - {picture: rice, count: 50, size: 0.26, speed: 5, weight: 2.6, seconds: 1, festive: true}
  scoops_confetti:
    - {picture: confetti, count: 18, size: 0.17, speed: 1.3, weight: 2, seconds: 1.3, festive: true}
    - {picture: streamer, count: 4, size: 0.26, speed: 1.1, weight: 1.6, seconds: 1.3, festive: true}
