# yaml-language-server: $schema=../schemas/layout.json
# What a stage asks for, and how often each food is drawn.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1800, 900]
    tall: [0, 0, 1020, 1800]
    children:
      title: {type: label, text: workshop.goals_and_foods, style: title, wide: [0, -374, 1500, 100], tall: [0, -820, 730, 100]}
      goals_title: {type: label, text: workshop.to_collect, style: subheading, wide: [-290, -280, 1100, 50], tall: [0, -720, 900, 50]}
      goals: {type: group, wide: [-290, 80, 1120, 650], tall: [0, -210, 960, 940]}
      foods_title: {type: label, text: workshop.how_often, style: subheading, wide: [580, -280, 550, 50], tall: [0, 320, 900, 50]}
      foods: {type: group, wide: [580, 33, 555, 556], tall: [0, 600, 960, 480]}
      close: {type: button, icon: close, text: common.close, wide: [818, -372, 92, 92], tall: [428, -820, 104, 104]}
