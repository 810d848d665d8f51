# yaml-language-server: $schema=../schemas/layout.json
# A step of a stage's lesson.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1500, 900]
    tall: [0, 0, 1020, 1000]
    children:
      title: {type: label, text: workshop.lesson, style: title, wide: [0, -374, 1200, 100], tall: [0, -420, 730, 100]}
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-220, -260, 84, 84], tall: [-240, -290, 100, 100]}
      step: {type: label, style: heading, wide: [0, -260, 320, 70], tall: [0, -290, 340, 70]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [220, -260, 84, 84], tall: [240, -290, 100, 100]}
      remove: {type: button, icon: bin, text: workshop.remove_step, style: quiet, wide: [648, -260, 84, 84], tall: [415, -290, 100, 100]}
      text: {type: group, wide: [0, -130, 1380, 104], tall: [0, -150, 930, 112]}
      text_other: {type: group, wide: [0, -10, 1380, 104], tall: [0, -22, 930, 112]}
      move: {type: option, icon: hand, text: workshop.scripted_move, wide: [0, 112, 1380, 96], tall: [0, 102, 930, 96]}
      advice: {type: label, text: workshop.lesson_advice, wrap: true, wide: [0, 290, 1300, 200], tall: [0, 310, 900, 270]}
      close: {type: button, icon: close, text: common.close, wide: [668, -372, 92, 92], tall: [428, -420, 104, 104]}
