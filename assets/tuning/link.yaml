# yaml-language-server: $schema=../schemas/link.json
# Lantern Link's scoring, tiles and timings. Its levels are in stages/link. Times are seconds.
version: 1

hints: 3
scoring: {pair: 10, combo_seconds: 3, max_combo: 5, second_left: 5}
medal_pair_seconds: {silver: 3, gold: 2}   # for a level with no `medals` of its own
low_seconds: 10         # the clock warns from here down

# Positions that a hint looks at. If the first search finds no way to an empty board, the second follows.
hint_effort: {at_once: 130, in_background: 3000}

# A level with N kinds uses the first N. Pieces of like shape lie on faces of unlike lightness.
tiles:
  - {piece: pho, name: pieces.pho, face: "#fff6e2"}
  - {piece: banh_mi, name: pieces.banh_mi, face: "#a4dbff"}
  - {piece: rau_muong, name: pieces.rau_muong, face: "#fff0a0"}
  - {piece: dragon_fruit, name: link.dragon_fruit, face: "#b4f0d0"}
  - {piece: ca_phe_trung, name: pieces.ca_phe_trung, face: "#ffb8c4"}
  - {piece: star_fruit, name: link.star_fruit, face: "#6a4cc0"}
  - {piece: watermelon, name: link.watermelon, face: "#dcf4ff"}
  - {piece: goi_cuon, name: pieces.goi_cuon, face: "#0f6655"}
  - {piece: mangosteen, name: link.mangosteen, face: "#ffc070"}
  - {piece: banh_xeo, name: pieces.banh_xeo, face: "#d8404c"}
  - {piece: lantern, name: link.lantern, face: "#241c60", silk: "#ff4420", badge: "10"}
  - {piece: lucky_cat, name: link.lucky_cat, face: "#109ca8", badge: "11"}
  - {piece: wrap_parcel, name: link.wrap_parcel, face: "#e4ccff", badge: leaf}
  - {piece: coin, name: link.coin, face: "#48200e", badge: ring}
  - {piece: scooter, name: pieces.scooter, face: "#b0207c", badge: down}
  - {piece: envelope, name: link.envelope, face: "#ffee48", badge: gift}
  - {piece: lotus, name: link.lotus, face: "#081c84", badge: sprout}
  - {piece: coconut_half, name: pieces.coconut, face: "#40a83c", badge: nut}
  - {piece: dragon_fly, name: pieces.dragon_fly, face: "#28440c", badge: hourglass}
  - {piece: tea_set, name: link.tea_set, face: "#8c1420", badge: dome}
  - {piece: dragon, name: link.dragon, face: "#98f8ec", badge: bolt}
  - {piece: steamer_2, name: pieces.steamer, face: "#687690", badge: layers_3}
  - {piece: tiffin, name: pieces.tiffin, face: "#ff8420", badge: pillars}
  - {piece: tree, name: pieces.tree, face: "#40104c", badge: heart}

picture_shade: "#6c74a0"   # dims the backdrop behind a drawn board

timings:
  link: {anticipation: 0.13, impact: 0.06, confirmation: 0.02}   # the string draws itself in the first
  fade: 0.42            # the string and its pair fade on while play goes on
  refusal: 0.5
  rearrange: 0.5
  banner: 1.5
  before_result: 1.5
