# yaml-language-server: $schema=../schemas/layout.json
# The stall of 2048. Give at most three lanterns a pool: the fourth is the light of the tiles.
version: 1

nodes:
  backdrop: {type: backdrop, picture: river_town, tint: "#8a86a8"}
  light: {type: group, wide: [0, 0, 2500, 2100], tall: [0, -10, 2200, 2600]}

  red_left:
    type: lantern
    colour: "#f5301c"
    wide: [-845, -415, 215, 215]
    tall: [-330, -850, 190, 190]
    pin: [top]
    pool: {wide: [-300, -280, 330], tall: [-320, -300, 360], strength: 0.95}
  amber:
    type: lantern
    colour: "#ffa816"
    wide: [-615, -432, 170, 170]
    pin: [top]
    pool: {wide: [-60, 340, 300], tall: [-60, 330, 320], strength: 0.6}
  jade: {type: lantern, colour: "#20b884", wide: [585, -440, 150, 150], pin: [top]}
  red_right:
    type: lantern
    colour: "#f5301c"
    wide: [738, -410, 215, 215]
    tall: [330, -850, 190, 190]
    pin: [top]
    pool: {wide: [300, -240, 320], tall: [320, -260, 350], strength: 0.95}

  lotus: {type: model, model: lotus, wide: [-800, 462, 170, 170], motion: bob}
  small_lotus: {type: model, model: lotus, wide: [790, 470, 140, 140], motion: bob}

  board: {type: group, wide: [0, 0, 1000, 1000], tall: [0, -20, 1020, 1020]}

  tally:
    type: panel
    wide: [-728, 30, 410, 700]
    tall: [0, -650, 1020, 216]
    children:
      name: {type: label, text: 2048.name, style: title, wide: [0, -286, 340, 96], tall: [-365, -28, 240, 104]}
      level: {type: label, style: small, wide: [0, -218, 340, 40], tall: [-365, 48, 230, 44]}
      score_plate:
        type: panel
        style: slot
        wide: [0, -112, 340, 146]
        tall: [-60, 0, 340, 164]
        children:
          score_title: {type: label, text: common.score, style: small, box: [0, -44, 300, 38]}
          score: {type: label, style: 2048_score, box: [0, 20, 310, 88]}
      best_plate:
        type: panel
        style: slot
        wide: [0, 34, 340, 122]
        tall: [304, 0, 350, 164]
        children:
          best_title: {type: label, style: small, wide: [0, -32, 310, 38], tall: [0, -44, 320, 38]}
          best: {type: label, style: count, wide: [0, 20, 310, 66], tall: [0, 20, 310, 88]}
      points: {type: group, wide: [108, -124, 180, 80], tall: [48, -12, 180, 80]}

  instruction_plate:
    type: panel
    style: slot
    wide: [-728, 188, 340, 100]
    tall: [0, 538, 1000, 64]
    children:
      instruction: {type: label, style: small, wrap: true, wide: [0, 0, 316, 90], tall: [0, 0, 960, 56]}
  garland: {type: group, wide: [-728, 294, 376, 72], tall: [0, -850, 490, 94]}

  controls:
    type: group
    wide: [728, 40, 410, 660]
    tall: [0, 732, 1020, 300]
    children:
      tray: {type: panel, wide: [0, 0, 410, 660], tall: [0, 0, 1020, 300]}
      up: {type: button, icon: up, text: 2048.up, style: gold, wide: [0, -240, 108, 108], tall: [-272, -64, 132, 118]}
      left: {type: button, icon: left, text: 2048.left, style: gold, wide: [-118, -122, 108, 108], tall: [-414, 64, 132, 118]}
      down: {type: button, icon: down, text: 2048.down, style: gold, wide: [0, -122, 108, 108], tall: [-272, 64, 132, 118]}
      right: {type: button, icon: right, text: 2048.right, style: gold, wide: [118, -122, 108, 108], tall: [-130, 64, 132, 118]}
      undo: {type: button, icon: undo, text: common.undo, style: quiet, wide: [0, 12, 344, 96], tall: [96, -64, 250, 108]}
      hint: {type: button, icon: bulb, text: common.hint, style: quiet, wide: [0, 126, 344, 96], tall: [358, -64, 250, 108]}
      new_game: {type: button, icon: restart, text: 2048.new_game, wide: [0, 240, 344, 96], tall: [227, 64, 512, 108]}

  pause: {type: button, icon: pause, text: common.pause, wide: [888, -468, 96, 96], tall: [468, -884, 104, 104], pin: [top, right]}
  sizes: {type: button, icon: list, text: 2048.sizes, style: quiet, wide: [888, -356, 96, 96], tall: [-468, -884, 104, 104], pin: [top]}

  coach:
    type: panel
    style: paper
    wide: [-728, -420, 440, 216]
    tall: [0, -858, 800, 184]
    children:
      cat: {type: model, model: lucky_cat, wide: [170, 88, 130, 130], tall: [-320, 0, 170, 170]}
      lesson: {type: label, style: lesson, wrap: true, wide: [0, -32, 404, 126], tall: [0, 0, 460, 164]}
      understood: {type: button, text: stalls.skip, style: quiet, wide: [0, 68, 170, 56], tall: [312, 0, 150, 76]}

  caption_plate:
    type: panel
    style: notice
    wide: [-728, 455, 420, 130]
    tall: [0, 922, 1020, 64]
    children:
      caption: {type: label, style: small, wrap: true, wide: [0, 0, 390, 116], tall: [0, 0, 980, 56]}

  banner:
    type: panel
    style: plaque
    wide: [0, 420, 820, 110]
    tall: [0, 400, 900, 120]
    children:
      banner_text: {type: label, style: button, box: [0, 0, 770, 90]}
