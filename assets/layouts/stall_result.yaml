# yaml-language-server: $schema=../schemas/layout.json
# The end of a stall's game.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1440, 940]
    tall: [0, 130, 940, 1540]
    children:
      prize: {type: group, wide: [-450, -240, 340, 340], tall: [0, -860, 380, 380]}
      title: {type: label, style: title, wide: [240, -375, 820, 110], tall: [0, -615, 840, 110]}
      headline: {type: label, style: number, wide: [240, -265, 820, 110], tall: [0, -505, 840, 110]}
      details: {type: label, wrap: true, wide: [240, -155, 800, 100], tall: [0, -395, 820, 100]}
      award: {type: label, style: subheading, wrap: true, wide: [-450, -5, 460, 96], tall: [0, -310, 840, 56]}
      medals: {type: group, wide: [-450, 165, 440, 226], tall: [0, -160, 640, 216]}
      bests_title: {type: label, text: stalls.bests, style: subheading, wide: [240, -65, 700, 52], tall: [0, -5, 700, 52]}
      bests: {type: group, wide: [240, 45, 820, 134], tall: [0, 100, 840, 136]}
      choices: {type: group, wide: [240, 290, 820, 230], tall: [0, 360, 840, 250]}
      options: {type: button, icon: list, text: stalls.options, style: quiet, wide: [-575, 360, 100, 100], tall: [-150, 635, 116, 116]}
      home: {type: button, icon: home, text: common.home, style: quiet, wide: [-450, 360, 100, 100], tall: [0, 635, 116, 116]}
      export: {type: button, icon: share, text: common.export, style: quiet, wide: [-325, 360, 100, 100], tall: [150, 635, 116, 116]}
