# yaml-language-server: $schema=../schemas/layout.json
# A stall's levels, a page at a time.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1700, 1030]
    tall: [0, 0, 1030, 1800]
    children:
      title: {type: label, style: title, wide: [0, -445, 1200, 100], tall: [0, -805, 720, 110]}
      totals: {type: label, style: option, wide: [0, -368, 1200, 50], tall: [0, -715, 940, 56]}
      cards: {type: group, wide: [0, 35, 1600, 730], tall: [0, 30, 960, 1380]}
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-150, 452, 80, 80], tall: [-180, 800, 104, 104]}
      page: {type: label, style: option, wide: [0, 452, 190, 56], tall: [0, 800, 220, 60]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [150, 452, 80, 80], tall: [180, 800, 104, 104]}
      close: {type: button, icon: close, text: common.close, wide: [770, -435, 96, 96], tall: [430, -815, 104, 104]}
