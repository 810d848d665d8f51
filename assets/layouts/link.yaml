# yaml-language-server: $schema=../schemas/layout.json
# Lantern Link. A box is [x, y, width, height], by its centre, from its parent's centre.
version: 1

nodes:
  backdrop: {type: backdrop, picture: river_town, tint: "#d8cce8"}

  red_left:
    type: lantern
    colour: "#f5301c"
    wide: [-850, -390, 250, 250]
    tall: [-420, -835, 215, 215]
    pin: [top]
    pool: {wide: [-380, -250, 360], tall: [-380, -200, 380]}
  amber:
    type: lantern
    colour: "#ffa816"
    wide: [-690, -425, 175, 175]
    tall: [-270, -872, 140, 140]
    pin: [top]
    pool: {wide: [-200, 300, 330], tall: [-200, 400, 340], strength: 0.7}
  jade:
    type: lantern
    colour: "#14b8a6"
    wide: [690, -425, 175, 175]
    tall: [270, -872, 140, 140]
    pin: [top]
    pool: {wide: [380, 260, 280], tall: [380, 380, 300], strength: 0.45}
  red_right:
    type: lantern
    colour: "#f5301c"
    wide: [850, -390, 250, 250]
    tall: [420, -835, 215, 215]
    pin: [top]
    pool: {wide: [360, -230, 350], tall: [360, -180, 370]}

  lotus: {type: model, model: lotus, wide: [-758, 440, 210, 210], tall: [-422, 850, 190, 190], motion: bob}
  cat: {type: model, model: lucky_cat, wide: [770, 385, 280, 280], tall: [425, 845, 200, 200]}

  top_bar:
    type: panel
    style: plaque
    wide: [0, -487, 1160, 92]
    tall: [0, -650, 1040, 136]
    children:
      clock_icon: {type: picture, picture: icons/clock, tint: "#ffd876", wide: [-532, 0, 48, 48], tall: [-468, -18, 54, 54]}
      time: {type: label, style: link_figure, align: left, wide: [-420, 2, 156, 76], tall: [-295, -16, 260, 76]}
      time_meter: {type: group, wide: [-180, 0, 320, 28], tall: [-330, 40, 330, 24]}
      score_title: {type: label, text: common.score, style: small, align: right, wide: [64, 2, 100, 44], tall: [-85, 2, 110, 44]}
      score: {type: label, style: link_figure, wide: [212, 2, 170, 76], tall: [80, 2, 180, 84]}
      hints_icon: {type: picture, picture: icons/bulb, tint: "#ffd876", wide: [372, 0, 50, 50], tall: [240, 0, 58, 58]}
      hints: {type: label, style: link_figure, wide: [432, 2, 70, 76], tall: [312, 2, 80, 84]}
      pause: {type: button, icon: pause, text: common.pause, wide: [532, 0, 76, 76], tall: [448, 0, 108, 108]}

  # After the bar, so that a string over the top row is not in its shadow.
  board: {type: group, wide: [0, 4, 1160, 880], tall: [0, 110, 1064, 900]}

  title: {type: label, text: link.name, style: title, tall: [0, -830, 400, 110], pin: [top]}

  order:
    type: panel
    wide: [-758, 20, 340, 440]
    tall: [-265, -462, 510, 204]
    children:
      level: {type: label, style: heading, wide: [0, -156, 290, 70], tall: [-88, -50, 280, 64]}
      rules: {type: label, style: small, wrap: true, wide: [0, -72, 290, 90], tall: [-88, 34, 280, 90]}
      pairs_plate:
        type: panel
        style: slot
        wide: [0, 90, 270, 190]
        tall: [148, 0, 172, 160]
        children:
          pairs_title: {type: label, text: link.pairs, style: small, wide: [0, -56, 240, 42], tall: [0, -48, 154, 40]}
          pairs: {type: label, style: number, wide: [0, 26, 240, 120], tall: [0, 22, 150, 100]}

  combo_plate:
    type: panel
    wide: [758, 20, 340, 440]
    tall: [265, -462, 510, 204]
    children:
      combo_title: {type: label, text: link.combo, style: heading, wide: [0, -156, 290, 70], tall: [-145, -50, 170, 60]}
      combo: {type: label, style: number, wide: [0, -60, 280, 110], tall: [-150, 30, 160, 100]}
      combo_lights: {type: group, wide: [0, 64, 290, 90], tall: [86, -20, 290, 90]}
      combo_meter: {type: group, wide: [0, 156, 270, 22], tall: [86, 56, 270, 22]}

  medal_plate:
    type: panel
    style: plaque
    wide: [758, -240, 210, 68]
    tall: [0, -752, 200, 60]
    children:
      medal: {type: group, box: [-58, 0, 56, 56]}
      medal_time: {type: label, style: option, box: [32, 2, 112, 50]}

  bottom_bar:
    type: panel
    style: plaque
    wide: [0, 491, 800, 90]
    tall: [0, 660, 1040, 150]
    children:
      rearrange: {type: button, icon: shuffle, text: link.rearrange, wide: [-216, 0, 340, 72], tall: [-292, 0, 410, 112]}
      hint: {type: button, icon: bulb, text: common.hint, style: go, wide: [128, 0, 310, 72], tall: [130, 0, 390, 112]}
      mute: {type: button, icon: sound, text: link.mute, style: quiet, wide: [346, 0, 72, 72], tall: [430, 0, 112, 112]}
      unmute: {type: button, icon: mute, text: link.unmute, style: quiet, wide: [346, 0, 72, 72], tall: [430, 0, 112, 112]}

  # Over the combo, so that it hides no tile.
  coach:
    type: panel
    style: paper
    wide: [760, 20, 356, 456]
    tall: [0, -462, 1048, 212]
    children:
      coach_cat: {type: model, model: lucky_cat, tall: [-420, 0, 180, 180]}
      lesson: {type: label, style: lesson, wrap: true, wide: [0, -44, 310, 320], tall: [0, 0, 640, 186]}
      understood: {type: button, text: stalls.skip, style: quiet, wide: [0, 166, 200, 68], tall: [420, 0, 170, 84]}

  caption_plate:
    type: panel
    style: notice
    wide: [-758, 322, 340, 140]
    tall: [0, 850, 620, 150]
    children:
      caption: {type: label, style: small, wrap: true, wide: [0, 0, 312, 124], tall: [0, 0, 580, 130]}

  # Clear of the board, the clock and the buttons, since play goes on under it.
  banner:
    type: panel
    style: plaque
    wide: [758, 364, 360, 200]
    tall: [0, -790, 1040, 150]
    children:
      banner_text: {type: label, style: button, wrap: true, wide: [0, 0, 324, 176], tall: [0, 0, 980, 120]}
