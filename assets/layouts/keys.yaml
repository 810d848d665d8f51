# yaml-language-server: $schema=../schemas/layout.json
# Giving actions other keys.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1500, 1000]
    tall: [0, 0, 960, 1760]
    children:
      title: {type: label, text: keys.title, style: title, wide: [0, -424, 900, 110], tall: [0, -790, 640, 110]}
      advice: {type: label, text: keys.advice, wide: [0, -338, 1200, 56], tall: [0, -700, 880, 56]}
      actions: {type: group, wide: [0, 32, 1400, 650], tall: [0, 30, 860, 1360]}
      reset: {type: button, icon: restart, text: keys.reset, style: quiet, wide: [0, 422, 460, 84], tall: [0, 785, 500, 100]}
      close: {type: button, icon: close, text: common.close, wide: [665, -420, 96, 96], tall: [395, -790, 104, 104]}
