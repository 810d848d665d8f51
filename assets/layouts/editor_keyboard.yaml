# yaml-language-server: $schema=../schemas/layout.json
# Keys for typing with a mouse or a gamepad. The string workshop.keys lists them.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1560, 880]
    tall: [0, 0, 1040, 1300]
    children:
      text: {type: group, wide: [0, -350, 1460, 108], tall: [0, -550, 950, 112]}
      keys: {type: group, wide: [0, 0, 1460, 540], tall: [0, 0, 960, 930]}
      shift: {type: button, icon: up, text: workshop.shift, style: quiet, wide: [-670, 350, 104, 104], tall: [-425, 550, 104, 104]}
      space: {type: button, text: workshop.space, style: quiet, wide: [-250, 350, 680, 104], tall: [-205, 550, 310, 104]}
      backspace: {type: button, icon: left, text: workshop.backspace, style: quiet, wide: [170, 350, 104, 104], tall: [15, 550, 104, 104]}
      paste: {type: button, icon: paste, text: workshop.paste_text, style: quiet, wide: [300, 350, 104, 104], tall: [130, 550, 104, 104]}
      done: {type: button, icon: check, text: workshop.done, style: go, wide: [555, 350, 340, 104], tall: [338, 550, 280, 104]}
