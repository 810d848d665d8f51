# yaml-language-server: $schema=../schemas/layout.json
# Scoop Rush's table of combinations, with a board that plays them.
version: 1

nodes:
  sheet:
    type: panel
    style: scoops_panel
    wide: [0, 0, 1500, 1030]
    tall: [0, 0, 1040, 1860]
    children:
      title: {type: label, text: scoops_help.matrix, style: heading, wide: [-300, -453, 780, 70], tall: [-40, -860, 780, 70]}
      legend: {type: label, text: scoops_help.matrix_legend, style: small, wide: [-300, -398, 800, 38], tall: [-40, -806, 820, 38]}
      matrix: {type: group, wide: [-310, -22, 700, 700], tall: [-30, -390, 780, 780]}
      pair: {type: label, style: heading, wrap: true, wide: [-300, 378, 800, 70], tall: [-250, 370, 440, 220]}
      effect: {type: label, wrap: true, wide: [-300, 452, 800, 76], tall: [-250, 580, 420, 200]}
      board: {type: group, wide: [375, 0, 520, 960], tall: [235, 462, 500, 860]}
      close: {type: button, icon: close, text: common.close, wide: [682, -446, 88, 88], tall: [440, -846, 104, 104]}
