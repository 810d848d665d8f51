# yaml-language-server: $schema=../schemas/layout.json
# Where a stall's level and options are chosen.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1400, 860]
    tall: [0, 130, 940, 1140]
    children:
      prize: {type: group, wide: [-440, -90, 400, 400], tall: [0, -680, 400, 400]}
      title: {type: label, style: title, wide: [200, -335, 740, 110], tall: [0, -420, 660, 110]}
      tagline: {type: label, wrap: true, wide: [220, -240, 800, 80], tall: [0, -320, 820, 84]}
      options: {type: group, wide: [220, -20, 820, 330], tall: [0, -95, 840, 340]}
      bests_title: {type: label, text: stalls.bests, style: subheading, wide: [220, 205, 700, 52], tall: [0, 130, 700, 52]}
      bests: {type: group, wide: [220, 305, 800, 110], tall: [0, 230, 820, 114]}
      start: {type: button, icon: play, text: stalls.start, style: go, wide: [-440, 290, 400, 124], tall: [0, 430, 500, 130]}
      help: {type: button, icon: help, text: menu.help, style: quiet, wide: [-618, -350, 96, 96], tall: [-385, -485, 100, 100]}
      close: {type: button, icon: close, text: common.close, wide: [622, -350, 96, 96], tall: [385, -485, 100, 100]}
