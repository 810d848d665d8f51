# yaml-language-server: $schema=../schemas/layout.json
# The first screen.
version: 1

nodes:
  backdrop: {type: backdrop, picture: menu}

  red_left: {type: lantern, colour: "#f5301c", wide: [-800, -340, 330, 330], tall: [-410, -800, 260, 260], pin: [top]}
  amber: {type: lantern, colour: "#ffa816", wide: [-570, -400, 220, 220], tall: [-190, -865, 160, 160], pin: [top]}
  jade: {type: lantern, colour: "#14b8a6", wide: [570, -400, 220, 220], tall: [190, -865, 160, 160], pin: [top]}
  red_right: {type: lantern, colour: "#f5301c", wide: [800, -340, 330, 330], tall: [410, -800, 260, 260], pin: [top]}

  logo: {type: picture, picture: logo, wide: [0, -290, 860, 450], tall: [0, -490, 940, 490], motion: bob}

  choices:
    type: group
    stack: 24
    wide: [0, 150, 480, 420]
    tall: [0, -10, 600, 470]
    children:
      continue: {type: button, icon: skip, text: menu.continue, style: go, wide: [0, 0, 460, 112], tall: [0, 0, 580, 120]}
      play: {type: button, icon: play, text: menu.play, wide: [0, 0, 460, 124], tall: [0, 0, 580, 136]}
      boost: {type: button, icon: gift, text: menu.boost, style: boost, wide: [0, 0, 460, 100], tall: [0, 0, 580, 108]}

  stall_scoops: {type: button, card: true, model: cart, text: scoops.name, style: plaque, wide: [-740, 160, 280, 300], tall: [-200, 372, 330, 270]}
  stall_link: {type: button, card: true, model: dragon_fruit, text: link.name, style: plaque, wide: [-430, 160, 280, 300], tall: [200, 372, 330, 270]}
  stall_tray: {type: button, card: true, model: tea_set, text: tray.name, style: plaque, wide: [430, 160, 280, 300], tall: [-200, 648, 330, 270]}
  stall_2048: {type: button, card: true, model: paper_lantern, text: 2048.name, style: plaque, wide: [740, 160, 280, 300], tall: [200, 648, 330, 270]}
  tools:
    type: group
    wide: [0, 456, 540, 104]
    tall: [0, 872, 640, 120]
    pin: [bottom]
    children:
      help: {type: button, icon: help, text: menu.help, style: quiet, wide: [-195, 0, 100, 100], tall: [-240, 0, 120, 120]}
      settings: {type: button, icon: settings, text: menu.settings, style: quiet, wide: [-65, 0, 100, 100], tall: [-80, 0, 120, 120]}
      language: {type: button, icon: globe, text: menu.language, style: quiet, wide: [65, 0, 100, 100], tall: [80, 0, 120, 120]}
      quit: {type: button, icon: exit, text: menu.quit, style: quiet, wide: [195, 0, 100, 100], tall: [240, 0, 120, 120]}
