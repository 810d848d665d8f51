# yaml-language-server: $schema=../schemas/looks.json
version: 1

boards:
  2048_rack: {frame: "#e0a04a", binding: "#c23a26", grout: "#0e0714", cell: "#2a1c3c"}

surfaces:
  2048_won: {top: "#b87808d8", bottom: "#6a1c08ec", rim: "#ffe9a0", rim_width: 6, radius: 56, pattern: 0.8, shadow: "#ffc040c0", shadow_drop: 0}
  2048_over: {top: "#2a1030b4", bottom: "#14061ce0", rim: "#f2b852", rim_width: 6, radius: 56}
  2048_focus: {top: "#ffffffc8", bottom: "#ffffffc8", shadow: "#7fe8ff70", shadow_drop: 0}
  2048_hint: {top: "#38c8f0", bottom: "#0a62b0", rim: "#e8fcff", rim_width: 6, radius: 100, shine: 1, shadow: "#60d0ffe0", shadow_drop: 0}
  2048_key: {top: "#fff6df", bottom: "#e8cc98", rim: "#8a5420", rim_width: 2, radius: 11, shadow: "#00000090", shadow_drop: 3}
  2048_unlit: {top: "#1c0e24", bottom: "#34204a", rim: "#d99a48b0", rim_width: 2, radius: 18}

texts:
  2048_unlit: {size: 24, colour: "#fff2da"}
  2048_score: {size: 76, colour: "#fffbe8", outline: "#4a1408"}
  2048_points: {size: 54, colour: "#ffe27a", outline: "#5a1408"}
  2048_ending: {size: 128, colour: "#fff0a8", outline: "#5a0c10"}
  2048_key: {size: 26, colour: "#4a1c12"}

sprays:
  2048_embers:
    - {picture: spark, count: 12, size: 0.28, speed: 1.4, weight: -0.25, seconds: 0.7, tint: "#ffd890", glows: true}
  2048_goal:
    - {picture: spark, count: 22, size: 0.3, speed: 2.8, weight: 0.4, seconds: 1, tint: "#ffe0a0", glows: true}
    - {picture: star, count: 14, size: 0.18, speed: 1.8, weight: 1, seconds: 1, tint: "#ffd860"}
