# yaml-language-server: $schema=../schemas/layout.json
# The pause of every game.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 680, 900]
    tall: [0, 0, 820, 1060]
    children:
      left_lantern: {type: lantern, colour: "#f5301c", wide: [-440, -290, 230, 230], tall: [-300, -680, 230, 230]}
      right_lantern: {type: lantern, colour: "#ffa816", wide: [440, -290, 230, 230], tall: [300, -680, 230, 230]}
      title: {type: label, text: pause.title, style: title, wide: [0, -350, 580, 120], tall: [0, -420, 700, 120]}
      choices:
        type: group
        stack: 24
        wide: [0, -10, 520, 520]
        tall: [0, -20, 640, 620]
        children:
          resume: {type: button, icon: play, text: pause.resume, style: go, wide: [0, 0, 500, 116], tall: [0, 0, 620, 136]}
          restart: {type: button, icon: restart, text: pause.restart, wide: [0, 0, 500, 100], tall: [0, 0, 620, 120]}
          options: {type: button, icon: list, text: stalls.options, style: boost, wide: [0, 0, 500, 100], tall: [0, 0, 620, 120]}
          boost: {type: button, icon: gift, text: menu.boost, style: boost, wide: [0, 0, 500, 100], tall: [0, 0, 620, 120]}
          leave: {type: button, icon: exit, text: pause.leave, wide: [0, 0, 500, 100], tall: [0, 0, 620, 120]}
      help: {type: button, icon: help, text: menu.help, style: quiet, wide: [-140, 345, 100, 100], tall: [-170, 410, 120, 120]}
      settings: {type: button, icon: settings, text: menu.settings, style: quiet, wide: [0, 345, 100, 100], tall: [0, 410, 120, 120]}
      export: {type: button, icon: share, text: common.export, style: quiet, wide: [140, 345, 100, 100], tall: [170, 410, 120, 120]}
