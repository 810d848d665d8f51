# yaml-language-server: $schema=../schemas/layout.json
# "You win!" and "Game over!". The sheet lies on the board, which shows through it.
version: 1

nodes:
  sheet:
    type: panel
    style: 2048_over
    wide: [0, 0, 1000, 1000]
    tall: [0, -20, 1020, 1020]
    children:
      prize: {type: group, box: [0, -340, 220, 220]}
      medal: {type: group, box: [170, -290, 150, 150]}
      title: {type: label, style: 2048_ending, box: [0, -150, 900, 150]}
      verdict: {type: label, style: button, box: [0, -42, 880, 64]}
      award: {type: label, style: subheading, box: [0, 20, 880, 52]}
      choices:
        type: group
        stack: 20
        box: [0, 196, 520, 250]
        children:
          keep_going: {type: button, icon: play, text: 2048.keep_going, style: go, box: [0, 0, 500, 112]}
          again: {type: button, icon: restart, text: 2048.again, box: [0, 0, 500, 112]}
          undo: {type: button, icon: undo, text: common.undo, style: quiet, box: [0, 0, 500, 112]}
      sizes: {type: button, icon: list, text: 2048.sizes, style: quiet, box: [-130, 400, 100, 100]}
      home: {type: button, icon: home, text: common.home, style: quiet, box: [0, 400, 100, 100]}
      export: {type: button, icon: share, text: common.export, style: quiet, box: [130, 400, 100, 100]}
