# yaml-language-server: $schema=../schemas/layout.json
# Every stage, a page at a time.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1700, 1040]
    tall: [0, 0, 1030, 1800]
    children:
      title: {type: label, text: workshop.choose, style: title, wide: [0, -444, 1400, 100], tall: [0, -820, 740, 100]}
      source: {type: option, icon: folder, text: workshop.source, wide: [0, -352, 1000, 72], tall: [0, -700, 950, 90]}
      cards: {type: group, wide: [0, 52, 1600, 700], tall: [0, 46, 960, 1360]}
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-150, 458, 80, 80], tall: [-180, 806, 104, 104]}
      page: {type: label, style: option, wide: [0, 458, 190, 56], tall: [0, 806, 220, 60]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [150, 458, 80, 80], tall: [180, 806, 104, 104]}
      close: {type: button, icon: close, text: common.close, wide: [768, -442, 92, 92], tall: [433, -820, 104, 104]}
