# yaml-language-server: $schema=../schemas/layout.json
# A second window waits here until the first has closed.
version: 1

nodes:
  backdrop: {type: backdrop, picture: market}
  sheet:
    type: panel
    box: [0, 60, 980, 560]
    children:
      cat: {type: model, model: lucky_cat, box: [0, -360, 300, 300]}
      title: {type: label, text: notices.in_use_title, style: title, box: [0, -150, 880, 110]}
      advice: {type: label, text: notices.in_use, wrap: true, box: [0, 0, 820, 160]}
      quit: {type: button, icon: close, text: notices.in_use_quit, box: [0, 170, 560, 104]}
