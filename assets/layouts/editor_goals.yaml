# yaml-language-server: $schema=../schemas/layout.json
# What a stage asks for, and how often each food is drawn.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1800, 900]
    tall: [0, 0, 1020, 1440]
    children:
      title: {type: label, text: workshop.goals_and_foods, style: title, wide: [0, -374, 1500, 100], tall: [0, -640, 730, 100]}
      goals_title: {type: label, text: workshop.to_collect, style: subheading, wide: [-580, -280, 550, 50], tall: [-245, -520, 470, 50]}
      goals: {type: group, wide: [-580, 39, 555, 556], tall: [-245, -242, 478, 486]}
      obstacles_title: {type: label, text: workshop.to_clear, style: subheading, wide: [0, -280, 550, 50], tall: [245, -520, 470, 50]}
      obstacles: {type: group, wide: [0, 86, 555, 650], tall: [245, -201, 478, 568]}
      foods_title: {type: label, text: workshop.how_often, style: subheading, wide: [580, -280, 550, 50], tall: [0, 122, 900, 50]}
      foods: {type: group, wide: [580, 39, 555, 556], tall: [0, 422, 555, 530]}
      close: {type: button, icon: close, text: common.close, wide: [818, -372, 92, 92], tall: [428, -640, 104, 104]}
