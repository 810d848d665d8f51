# yaml-language-server: $schema=../schemas/layout.json
# The player's saved replays, a page at a time.
version: 1

nodes:
  backdrop: {type: backdrop, picture: river_town, tint: "#8a86a8"}
  sheet:
    type: panel
    wide: [0, 0, 1700, 1000]
    tall: [0, 0, 1030, 1800]
    children:
      title: {type: label, text: replays.title, style: title, wide: [0, -425, 1200, 106], tall: [0, -805, 720, 110]}
      cards: {type: group, wide: [0, -10, 1600, 660], tall: [0, -30, 940, 1380]}
      nothing: {type: label, text: replays.nothing, style: option, wrap: true, wide: [0, -10, 1000, 240], tall: [0, -30, 840, 300]}
      folder: {type: label, style: note, wrap: true, wide: [0, 352, 1560, 50], tall: [0, 705, 940, 70]}
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-150, 430, 80, 80], tall: [-180, 810, 104, 104]}
      page: {type: label, style: option, wide: [0, 430, 190, 56], tall: [0, 810, 220, 60]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [150, 430, 80, 80], tall: [180, 810, 104, 104]}
      close: {type: button, icon: close, text: common.close, wide: [770, -420, 96, 96], tall: [430, -815, 104, 104]}
