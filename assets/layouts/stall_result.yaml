# yaml-language-server: $schema=../schemas/layout.json
# The end of a stall's game.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1400, 900]
    tall: [0, 130, 940, 1200]
    children:
      prize: {type: group, wide: [-440, -90, 400, 400], tall: [0, -710, 400, 400]}
      title: {type: label, style: title, wide: [220, -355, 820, 110], tall: [0, -450, 840, 110]}
      headline: {type: label, style: number, wide: [220, -245, 820, 110], tall: [0, -340, 840, 110]}
      details: {type: label, wrap: true, wide: [220, -135, 800, 100], tall: [0, -230, 820, 100]}
      bests_title: {type: label, text: stalls.bests, style: subheading, wide: [220, -50, 700, 52], tall: [0, -140, 700, 52]}
      bests: {type: group, wide: [220, 45, 800, 110], tall: [0, -45, 820, 114]}
      choices: {type: group, wide: [220, 275, 820, 230], tall: [0, 200, 840, 250]}
      options: {type: button, icon: list, text: stalls.options, style: quiet, wide: [-565, 275, 100, 100], tall: [-150, 470, 116, 116]}
      home: {type: button, icon: home, text: common.home, style: quiet, wide: [-440, 275, 100, 100], tall: [0, 470, 116, 116]}
      export: {type: button, icon: share, text: common.export, style: quiet, wide: [-315, 275, 100, 100], tall: [150, 470, 116, 116]}
