# yaml-language-server: $schema=../schemas/layout.json
# The change that would bring a stage to the middle of its band.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1020, 960]
    tall: [0, 0, 1020, 960]
    children:
      title: {type: label, text: workshop.tune, style: title, wide: [0, -404, 720, 100], tall: [0, -400, 730, 100]}
      aim: {type: label, wrap: true, box: [0, -296, 900, 84]}
      lever: {type: option, icon: sliders, text: workshop.lever, box: [0, -196, 900, 88]}
      stars: {type: option, icon: star, text: workshop.set_stars, box: [0, -96, 900, 88]}
      proposal: {type: label, style: option, wrap: true, box: [0, 130, 900, 330]}
      apply: {type: button, icon: check, text: workshop.apply, style: go, box: [0, 376, 440, 104]}
      close: {type: button, icon: close, text: common.close, wide: [428, -402, 92, 92], tall: [428, -400, 104, 104]}
