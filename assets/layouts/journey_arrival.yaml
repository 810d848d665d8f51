# yaml-language-server: $schema=../schemas/layout.json
# The Journey reaches a new place. The game sets the backdrop, and fireworks burst in the sky's box.
version: 1

nodes:
  backdrop: {type: backdrop, picture: menu}
  sky: {type: group, wide: [0, -300, 1600, 320], tall: [0, -580, 860, 520]}
  sheet:
    type: panel
    style: plaque
    wide: [0, 330, 1060, 340]
    tall: [0, 660, 1000, 400]
    pin: [bottom]
    children:
      chapter: {type: label, style: small, wide: [0, -136, 900, 40], tall: [0, -160, 900, 40]}
      place: {type: label, style: title, wide: [0, -64, 980, 100], tall: [0, -88, 920, 100]}
      about: {type: label, wrap: true, wide: [0, 36, 960, 92], tall: [0, 34, 900, 136]}
      go: {type: button, icon: play, text: journey.go, style: go, wide: [0, 146, 380, 96], tall: [0, 176, 420, 108]}
