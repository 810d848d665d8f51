# yaml-language-server: $schema=../schemas/layout.json
# The festival after the last stage. Fireworks burst in the sky's box.
version: 1

nodes:
  backdrop: {type: backdrop, picture: menu}
  sky: {type: group, wide: [0, -250, 1600, 420], tall: [0, -520, 860, 640]}

  red: {type: lantern, colour: "#f5301c", wide: [-820, -350, 300, 300], tall: [-420, -810, 240, 240], pin: [top]}
  gold_left: {type: lantern, colour: "#ffc21e", wide: [-600, -410, 210, 210], tall: [-190, -865, 160, 160], pin: [top]}
  gold_right: {type: lantern, colour: "#ffc21e", wide: [600, -410, 210, 210], tall: [190, -865, 160, 160], pin: [top]}
  violet: {type: lantern, colour: "#a040e8", wide: [820, -350, 300, 300], tall: [420, -810, 240, 240], pin: [top]}
  dragon: {type: model, model: dragon, wide: [0, -250, 760, 500], tall: [0, -330, 900, 600], motion: bob}

  sheet:
    type: panel
    wide: [0, 270, 1000, 460]
    tall: [0, 400, 980, 460]
    children:
      title: {type: label, text: results.finale, style: title, box: [0, -152, 900, 106]}
      thanks: {type: label, text: results.finale_text, wrap: true, box: [0, -50, 860, 92]}
      totals: {type: label, style: subheading, box: [0, 32, 860, 56]}
      map: {type: button, icon: map, text: common.map, style: go, box: [-190, 140, 340, 100]}
      home: {type: button, icon: home, text: common.home, box: [200, 140, 380, 100]}
  cat: {type: model, model: lucky_cat, wide: [660, 360, 320, 320], tall: [350, 770, 290, 290]}
  lotus: {type: model, model: lotus, wide: [-660, 400, 260, 260], tall: [-350, 800, 240, 240], motion: bob}
