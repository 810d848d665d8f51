# yaml-language-server: $schema=../schemas/layout.json
# Lantern Link with a long board, such as Expert's. The panels make way, and in a tall window the board stands upright.
version: 1

nodes:
  backdrop: {type: backdrop, picture: river_town, tint: "#d8cce8"}

  red:
    type: lantern
    colour: "#f5301c"
    wide: [-614, -488, 96, 96]
    tall: [-455, -600, 190, 190]
    pool: {wide: [-480, -120, 520], tall: [-260, -330, 460]}
  amber:
    type: lantern
    colour: "#ffa816"
    wide: [614, -488, 96, 96]
    tall: [455, -600, 190, 190]
    pool: {wide: [480, 120, 520], tall: [260, 380, 460], strength: 0.8}

  lotus: {type: model, model: lotus, tall: [-452, 700, 160, 160], motion: bob}
  cat: {type: model, model: lucky_cat, tall: [452, 690, 180, 180]}

  top_bar:
    type: panel
    style: plaque
    wide: [0, -487, 1160, 92]
    tall: [0, -884, 1040, 136]
    children:
      clock_icon: {type: picture, picture: icons/clock, tint: "#ffd876", wide: [-532, 0, 48, 48], tall: [-468, -18, 54, 54]}
      time: {type: label, style: link_figure, align: left, wide: [-420, 2, 156, 76], tall: [-295, -16, 260, 76]}
      time_meter: {type: group, wide: [-180, 0, 320, 28], tall: [-330, 40, 330, 24]}
      score_title: {type: label, text: common.score, style: small, align: right, wide: [64, 2, 100, 44], tall: [-85, 2, 110, 44]}
      score: {type: label, style: link_figure, wide: [212, 2, 170, 76], tall: [80, 2, 180, 84]}
      hints_icon: {type: picture, picture: icons/bulb, tint: "#ffd876", wide: [372, 0, 50, 50], tall: [240, 0, 58, 58]}
      hints: {type: label, style: link_figure, wide: [432, 2, 70, 76], tall: [312, 2, 80, 84]}
      pause: {type: button, icon: pause, text: common.pause, wide: [532, 0, 76, 76], tall: [448, 0, 108, 108]}

  order:
    type: panel
    style: plaque
    wide: [-570, 491, 300, 90]
    tall: [0, -764, 700, 88]
    children:
      rules: {type: label, style: small, wrap: true, wide: [0, 0, 270, 74], tall: [165, 0, 320, 74]}

  # After the bars, so that a string over the top row is not in their shadow.
  board: {type: group, wide: [0, 3, 1890, 876], tall: [0, 50, 740, 1524]}

  level_plate: {type: panel, style: plaque, wide: [-802, -487, 296, 92]}
  level: {type: label, style: heading, wide: [-802, -487, 260, 64], tall: [-170, -764, 310, 64]}

  pairs_plate:
    type: panel
    style: plaque
    wide: [802, -487, 296, 92]
    tall: [-452, 50, 156, 220]
    children:
      pairs_title: {type: label, text: link.pairs, style: small, wrap: true, wide: [-52, 0, 160, 74], tall: [0, -52, 132, 80]}
      pairs: {type: label, style: link_figure, wide: [84, 2, 104, 76], tall: [0, 44, 132, 90]}

  combo_plate:
    type: panel
    style: plaque
    wide: [680, 491, 520, 90]
    tall: [452, 50, 156, 620]
    children:
      combo_title: {type: label, text: link.combo, style: small, wide: [-170, -2, 140, 44], tall: [0, -268, 136, 44]}
      combo: {type: label, style: link_figure, wide: [-46, 2, 100, 76], tall: [0, -208, 132, 76]}
      combo_lights: {type: group, wide: [126, -8, 230, 60], tall: [0, 46, 70, 420]}
      combo_meter: {type: group, wide: [126, 29, 220, 12], tall: [0, 278, 120, 18]}

  medal_plate:
    type: panel
    style: plaque
    wide: [-835, 491, 210, 90]
    tall: [-452, -170, 156, 180]
    children:
      medal: {type: group, wide: [-56, 0, 64, 64], tall: [0, -32, 90, 90]}
      medal_time: {type: label, style: option, wide: [34, 2, 112, 50], tall: [0, 50, 132, 54]}

  bottom_bar:
    type: panel
    style: plaque
    wide: [0, 491, 800, 90]
    tall: [0, 886, 1040, 136]
    children:
      rearrange: {type: button, icon: shuffle, text: link.rearrange, wide: [-216, 0, 340, 72], tall: [-292, 0, 410, 112]}
      hint: {type: button, icon: bulb, text: common.hint, style: go, wide: [128, 0, 310, 72], tall: [130, 0, 390, 112]}
      mute: {type: button, icon: sound, text: link.mute, style: quiet, wide: [346, 0, 72, 72], tall: [430, 0, 112, 112]}
      unmute: {type: button, icon: mute, text: link.unmute, style: quiet, wide: [346, 0, 72, 72], tall: [430, 0, 112, 112]}

  # Over Rearrange and Hint, which a replay does not use.
  replay_bar: {type: group, tall: [-84, 886, 872, 136]}

  # Both cover the game's options, which are the least missed.
  caption_plate:
    type: panel
    style: plaque
    wide: [-680, 491, 520, 90]
    tall: [0, -764, 1040, 88]
    children:
      caption: {type: label, style: small, wrap: true, wide: [0, 0, 490, 80], tall: [0, 0, 1000, 78]}

  # Over the clock, which waits for it.
  coach:
    type: panel
    style: paper
    wide: [-238, -487, 1430, 96]
    tall: [-70, -838, 910, 232]
    children:
      lesson: {type: label, style: lesson, wrap: true, wide: [-95, 0, 1190, 84], tall: [-95, 0, 670, 200]}
      understood: {type: button, text: stalls.skip, style: quiet, wide: [610, 0, 170, 68], tall: [350, 0, 170, 84]}

  banner:
    type: panel
    style: plaque
    wide: [-680, 491, 520, 90]
    tall: [0, -764, 1040, 88]
    children:
      banner_text: {type: label, style: button, wrap: true, wide: [0, 0, 490, 80], tall: [0, 0, 1000, 78]}
