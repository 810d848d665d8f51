# yaml-language-server: $schema=../schemas/layout.json
# Where a stall's level and options are chosen.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1440, 940]
    tall: [0, 130, 940, 1500]
    children:
      prize: {type: group, wide: [-420, -235, 320, 320], tall: [0, -850, 380, 380]}
      title: {type: label, style: title, wide: [210, -375, 740, 110], tall: [0, -600, 660, 110]}
      tagline: {type: label, wrap: true, wide: [240, -280, 800, 80], tall: [0, -500, 820, 84]}
      options: {type: group, wide: [240, -50, 820, 340], tall: [0, -275, 840, 340]}
      medals: {type: group, wide: [-450, 55, 440, 226], tall: [0, 25, 640, 216]}
      bests_title: {type: label, text: stalls.bests, style: subheading, wide: [240, 205, 700, 52], tall: [0, 185, 700, 52]}
      bests: {type: group, wide: [240, 320, 820, 134], tall: [0, 295, 840, 136]}
      levels: {type: button, icon: map, text: stalls.levels, style: boost, wide: [-450, 238, 440, 96], tall: [0, 460, 560, 110]}
      start: {type: button, icon: play, text: stalls.start, style: go, wide: [-450, 362, 440, 116], tall: [0, 612, 560, 130]}
      progress: {type: button, icon: trophy, text: map.progress, style: quiet, wide: [-640, -278, 96, 96], tall: [-372, 612, 110, 110]}
      help: {type: button, icon: help, text: menu.help, style: quiet, wide: [-640, -390, 96, 96], tall: [-385, -665, 100, 100]}
      close: {type: button, icon: close, text: common.close, wide: [642, -390, 96, 96], tall: [385, -665, 100, 100]}
