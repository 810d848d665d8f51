# yaml-language-server: $schema=../schemas/layout.json
# Clear the Tray. A box is [x, y, width, height], by its centre, from its parent's centre.
version: 1

nodes:
  backdrop: {type: backdrop, picture: terraces, tint: "#c8c8d0"}

  amber_left:
    type: lantern
    colour: "#ffa816"
    wide: [-840, -410, 230, 230]
    tall: [-300, -848, 195, 195]
    pin: [top]
    pool: {wide: [-270, -250, 340], tall: [-300, -280, 370]}
  red_left:
    type: lantern
    colour: "#f5301c"
    wide: [-625, -435, 175, 175]
    tall: [-102, -872, 145, 145]
    pin: [top]
    pool: {wide: [-170, 300, 300], tall: [-190, 330, 330], strength: 0.6}
  red_right:
    type: lantern
    colour: "#f5301c"
    wide: [570, -440, 165, 165]
    tall: [102, -872, 145, 145]
    pin: [top]
    pool: {wide: [300, 230, 270], tall: [330, 270, 290], strength: 0.5}
  amber_right:
    type: lantern
    colour: "#ffa816"
    wide: [735, -415, 220, 220]
    tall: [300, -848, 195, 195]
    pin: [top]
    pool: {wide: [260, -210, 320], tall: [290, -230, 350], strength: 0.9}

  tea: {type: model, model: tea_set, wide: [720, 400, 300, 270]}

  board: {type: group, wide: [0, 0, 970, 1040], tall: [0, 45, 1060, 1050]}

  order:
    type: panel
    style: tray_panel
    wide: [-720, 70, 420, 700]
    tall: [0, -612, 1030, 244]
    children:
      level: {type: label, style: heading, wide: [0, -292, 360, 70], tall: [-362, -52, 250, 76]}
      deal: {type: button, text: tray.type_deal, style: tray_key, wide: [0, -220, 300, 62], tall: [-362, 42, 250, 72]}
      left_plate:
        type: panel
        style: tray_slot
        wide: [0, -98, 250, 150]
        tall: [-138, 0, 170, 190]
        children:
          left_title: {type: label, text: tray.left, style: small, wide: [0, -52, 220, 36], tall: [0, -60, 150, 38]}
          left: {type: label, style: moves, wide: [0, 20, 200, 106], tall: [0, 22, 146, 120]}
      counts: {type: group, wide: [0, 110, 370, 240], tall: [226, -46, 526, 110]}
      rewards: {type: group, wide: [0, 282, 384, 80], tall: [226, 60, 500, 84]}
      no_rewards: {type: label, text: tray.no_rewards, style: small, wrap: true, wide: [0, 286, 360, 72], tall: [226, 64, 510, 64]}

  shelf:
    type: panel
    style: tray_panel
    wide: [720, -78, 420, 404]
    tall: [0, 660, 1030, 160]
    children:
      rack_title: {type: label, text: tray.spares, style: subheading, wide: [0, -162, 340, 48]}
      rack: {type: group, wide: [0, -24, 360, 216], tall: [-140, 0, 690, 116]}
      purse:
        type: panel
        style: tray_slot
        wide: [-98, 138, 164, 72]
        tall: [298, 0, 150, 84]
        children:
          coin: {type: model, model: coin, box: [-42, 0, 56, 56]}
          coins: {type: label, style: tray_count, box: [28, 0, 80, 60]}
      shop: {type: button, icon: plus, text: tray.buy, style: boost, wide: [90, 138, 188, 72], tall: [436, 0, 100, 100]}

  restart: {type: button, icon: restart, text: tray.restart, style: tray_key, wide: [546, 188, 76, 76], tall: [-400, 812, 104, 104]}
  undo: {type: button, icon: undo, text: common.undo, style: quiet, wide: [632, 188, 84, 84], tall: [-200, 812, 170, 112]}
  hint: {type: button, icon: bulb, text: common.hint, style: boost, wide: [722, 188, 84, 84], tall: [0, 812, 170, 112]}
  redo: {type: button, icon: redo, text: common.redo, style: quiet, wide: [812, 188, 84, 84], tall: [200, 812, 170, 112]}
  give_up: {type: button, icon: flag, text: tray.give_up, style: tray_key, wide: [898, 188, 76, 76], tall: [400, 812, 104, 104]}
  pause: {type: button, icon: pause, text: common.pause, wide: [888, -468, 96, 96], tall: [468, -884, 104, 104], pin: [top, right]}

  note:
    type: panel
    style: paper
    wide: [720, 388, 420, 272]
    tall: [-58, -846, 914, 190]
    children:
      note_text: {type: label, style: tray_note, wrap: true, wide: [0, 0, 380, 240], tall: [0, 0, 860, 146]}
      offer_text: {type: label, style: tray_note, wrap: true, wide: [0, -40, 384, 168], tall: [-135, 0, 600, 168]}
      go_back: {type: button, icon: undo, text: tray.go_back, style: go, wide: [0, 86, 270, 68], tall: [310, 0, 256, 84]}
      finish: {type: button, icon: flag, text: tray.give_up, style: tray_key, wide: [0, 86, 340, 68], tall: [310, 0, 256, 84]}

  coach:
    type: panel
    style: paper
    wide: [720, 388, 420, 272]
    tall: [-58, -846, 914, 190]
    children:
      cat: {type: model, model: lucky_cat, wide: [-140, 86, 96, 96], tall: [-370, 0, 160, 160]}
      lesson: {type: label, style: lesson, wrap: true, wide: [0, -44, 384, 164], tall: [-8, 0, 560, 168]}
      understood: {type: button, text: stalls.skip, style: quiet, wide: [70, 90, 190, 60], tall: [366, 0, 150, 76]}

  caption_plate:
    type: panel
    style: notice
    wide: [-720, 482, 420, 96]
    tall: [0, 920, 1020, 64]
    children:
      caption: {type: label, style: small, wrap: true, wide: [0, 0, 396, 86], tall: [0, 0, 980, 56]}

  banner:
    type: panel
    style: plaque
    wide: [0, 420, 820, 110]
    tall: [0, 470, 900, 120]
    children:
      banner_text: {type: label, style: button, box: [0, 0, 770, 90]}
