# yaml-language-server: $schema=../schemas/layout.json
# A stage's name, stars, seed and options.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1660, 900]
    tall: [0, 0, 1020, 1540]
    children:
      title: {type: label, text: workshop.details, style: title, wide: [0, -374, 1360, 100], tall: [0, -690, 730, 100]}
      name: {type: group, wide: [-390, -240, 764, 104], tall: [0, -550, 930, 112]}
      name_other: {type: group, wide: [390, -240, 764, 104], tall: [0, -424, 930, 112]}
      options: {type: group, wide: [0, 40, 1544, 390], tall: [0, 100, 930, 880]}
      notes: {type: group, wide: [0, 330, 1544, 104], tall: [0, 650, 930, 112]}
      close: {type: button, icon: close, text: common.close, wide: [748, -372, 92, 92], tall: [428, -690, 104, 104]}
