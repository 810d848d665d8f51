# yaml-language-server: $schema=../schemas/theme.json
# Colours and type. Lengths are design units: the screen is 1920×1080 or 1080×1920 of them.
version: 1

light:
  ambient: "#bcb6d6"      # what falls on a tile that no lantern reaches
  lantern_strength: 0.66
  sway_degrees: 2.6

veil: "#0d0618c4"         # behind an overlay
text_scales: [0.9, 1, 1.15, 1.3]

surfaces:
  panel: &panel
    top: "#5c1626"
    bottom: "#2c0c1e"
    rim: "#f2b852"
    rim_width: 7
    radius: 40
    pattern: 1
    shadow: "#000000c0"
    shadow_drop: 10
  plaque: {<<: *panel, top: "#4a1426f4", bottom: "#260a1cf4", rim_width: 4, radius: 26, pattern: 0.6}
  notice: {<<: *panel, top: "#2a1c44f8", bottom: "#1a1030f8", rim_width: 3, radius: 26, pattern: 0}
  fault: {<<: *panel, top: "#3a0a10f8", bottom: "#22060cf8", rim: "#ff6a5a", rim_width: 4, radius: 18, pattern: 0}
  tip: {<<: *panel, top: "#1c1028", bottom: "#140a1e", rim_width: 2, radius: 18, pattern: 0}
  paper: {<<: *panel, top: "#fff6df", bottom: "#f6dfb2", rim: "#c9802e", rim_width: 4, radius: 30, pattern: 0}
  card: {top: "#16061499", bottom: "#220a1a99", rim: "#f2b85248", rim_width: 2, radius: 24}
  slot: {top: "#12060fdd", bottom: "#3a1630dd", rim: "#d99a48b0", rim_width: 3, radius: 26}
  next_level: {top: "#0a2a26dd", bottom: "#0c4a3edd", rim: "#5fe8b0", rim_width: 4, radius: 26}

  button: &button
    top: "#f0503c"
    bottom: "#a81424"
    rim: "#ffd070"
    rim_width: 5
    radius: 100
    shine: 1
    shadow: "#000000b0"
    shadow_drop: 7
  primary: {<<: *button, top: "#2fbf8a", bottom: "#0a6e58", radius: 44}
  go: {<<: *button, top: "#35c98e", bottom: "#0a7058"}
  gold: {<<: *button, top: "#f0a824", bottom: "#a8580a", rim: "#fff0b0", radius: 44}
  gold_card: {<<: *button, top: "#ffe9a0", bottom: "#f5b840", rim: "#fff6d0", radius: 44, shine: 0.4}
  boost: {<<: *button, top: "#f7a826", bottom: "#b85a08", rim: "#fff0b0"}
  quiet: {<<: *button, top: "#7a4aa8", bottom: "#3c2068", rim_width: 4}
  badge: {<<: *button, rim_width: 2.5, shadow_drop: 2, shine: 0.5}

  focus: {top: "#ffffff00", bottom: "#ffffff00", rim: "#ffffff", rim_width: 5, radius: 54, shadow: "#7fe8ffe0", shadow_drop: 0}
  track: {top: "#0c040c", bottom: "#2a1226", rim: "#f2b85270", rim_width: 2, radius: 100}
  fill: {top: "#2fbf8a", bottom: "#0a6e58", rim: "#f2b852a0", rim_width: 2, radius: 100, shine: 0.6}
  knob: {top: "#fff4d0", bottom: "#f0b04a", radius: 100, shadow: "#00000080", shadow_drop: 2}
  diagram_cell: {top: "#3a2c52", bottom: "#302446", radius: 9}
  diagram_marked: {top: "#c8842c", bottom: "#96501c", rim: "#ffe9a8", rim_width: 2, radius: 9}

# Marks on the board, written for a cell 100 units wide.
marks:
  selected: {top: "#ffd98050", bottom: "#ff9a3070", rim: "#ffe9a0", rim_width: 3.5, radius: 16, shadow: "#ffb040c0", shadow_drop: 0}
  hovered: {top: "#ffffff20", bottom: "#ffe0b028", radius: 15}
  cursor: {top: "#ffffff00", bottom: "#ffffff00", rim: "#ffffff", rim_width: 4.5, radius: 17, shadow: "#7fe8ffe0", shadow_drop: 0}
  preview: {top: "#ffb850b0", bottom: "#ff6030c0", rim: "#fff2d0", rim_width: 4.5, radius: 15}
  target: {top: "#50ffc028", bottom: "#20c09048", rim: "#a0ffe0c0", rim_width: 2, radius: 15}
  hint: {top: "#b0ff9070", bottom: "#40d06090", rim: "#b0ff80", rim_width: 4.5, radius: 16, shadow: "#70ff80a0", shadow_drop: 0}

texts:
  title: {size: 84, colour: "#ffdf7e", outline: "#4a0c10"}
  shout: {size: 104, colour: "#fff0a8", outline: "#8a1410"}
  heading: {size: 52, colour: "#ffd876", outline: "#38080e"}
  subheading: {size: 38, colour: "#ffd876"}
  moves: {size: 128, colour: "#fff6dc", outline: "#38080e"}
  warning: {size: 128, colour: "#ff8a70", outline: "#38080e"}
  number: {size: 88, colour: "#fffbe8", outline: "#4a1408"}
  count: {size: 54, colour: "#fffbe8", outline: "#24060e"}
  button: {size: 46, colour: "#fffbec", outline: "#2a0810b8"}
  option: {size: 34, colour: "#fff2da"}
  body: {size: 32, colour: "#fdeedd"}
  small: {size: 27, colour: "#fbe6cc"}
  note: {size: 22, colour: "#fbe6cc"}
  lesson: {size: 30, colour: "#4a1c12"}
  ink: {size: 33, colour: "#4a1c12"}

boards:
  bamboo: {frame: "#e0a04a", binding: "#c23a26", grout: "#171022", cell: "#3a2d52"}
