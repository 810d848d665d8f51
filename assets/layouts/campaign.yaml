# yaml-language-server: $schema=../schemas/layout.json
# A campaign stage. A box is [x, y, width, height], by its centre, from its parent's centre.
version: 1

nodes:
  backdrop: {type: backdrop, picture: market}

  red_left:
    type: lantern
    colour: "#f5301c"
    wide: [-840, -395, 250, 250]
    tall: [-300, -838, 205, 205]
    pin: [top]
    pool: {wide: [-280, -260, 330], tall: [-320, -240, 360]}
  amber:
    type: lantern
    colour: "#ffa816"
    wide: [-610, -410, 195, 195]
    tall: [-102, -868, 145, 145]
    pin: [top]
    pool: {wide: [-150, 310, 290], tall: [-170, 440, 320], strength: 0.7}
  violet:
    type: lantern
    colour: "#a040e8"
    wide: [556, -432, 165, 165]
    tall: [102, -868, 145, 145]
    pin: [top]
    pool: {wide: [330, 200, 240], tall: [370, 320, 270], strength: 0.55}
  red_right:
    type: lantern
    colour: "#f5301c"
    wide: [725, -385, 250, 250]
    tall: [300, -838, 205, 205]
    pin: [top]
    pool: {wide: [270, -220, 320], tall: [300, -200, 350]}

  lotus: {type: model, model: lotus, wide: [-800, 450, 210, 210], tall: [-452, 800, 170, 170], motion: bob}
  cat: {type: model, model: lucky_cat, wide: [795, 375, 290, 290], tall: [452, 790, 180, 180]}

  board: {type: group, wide: [0, 0, 960, 1040], tall: [0, 100, 1060, 1170]}

  order:
    type: panel
    wide: [-718, 50, 400, 620]
    tall: [0, -612, 1020, 224]
    children:
      number: {type: label, style: small, wide: [0, -268, 340, 40], tall: [-345, -58, 280, 40]}
      name: {type: label, style: heading, wrap: true, wide: [0, -208, 330, 76], tall: [-345, 22, 256, 112]}
      moves_plate:
        type: panel
        style: slot
        wide: [0, -80, 250, 164]
        tall: [-100, 0, 186, 180]
        children:
          moves_title: {type: label, text: campaign.moves, style: small, box: [0, -52, 170, 38]}
          moves: {type: label, style: moves, box: [0, 26, 170, 118]}
      goals_title: {type: label, text: campaign.goals, style: small, wide: [0, 46, 340, 36]}
      goals: {type: group, wide: [0, 178, 356, 220], tall: [250, 0, 476, 180]}

  belt_plate:
    type: panel
    wide: [562, 50, 142, 640]
    tall: [0, 792, 720, 164]
    children:
      belt: {type: group, wide: [0, 0, 110, 600], tall: [0, 0, 676, 124]}

  pause: {type: button, icon: pause, text: common.pause, wide: [888, -468, 96, 96], tall: [468, -884, 104, 104], pin: [top, right]}
  hint: {type: button, icon: bulb, text: common.hint, style: quiet, wide: [888, -352, 96, 96], tall: [-468, -884, 104, 104], pin: [top]}

  coach:
    type: panel
    style: paper
    wide: [796, 0, 300, 440]
    tall: [0, -840, 800, 200]
    children:
      lesson: {type: label, style: ink, wrap: true, wide: [0, -42, 264, 320], tall: [-100, 0, 560, 180]}
      understood: {type: button, text: campaign.understood, style: go, wide: [0, 166, 210, 68], tall: [290, 0, 190, 76]}

  estimate_plate:
    type: panel
    style: notice
    wide: [-718, -326, 400, 100]
    tall: [0, -776, 760, 72]
    children:
      estimate: {type: label, style: small, wrap: true, wide: [0, 0, 370, 84], tall: [0, 0, 720, 60]}

  caption_plate:
    type: panel
    style: notice
    wide: [-718, 450, 440, 130]
    tall: [0, 920, 1020, 64]
    children:
      caption: {type: label, style: small, wrap: true, wide: [0, 0, 410, 116], tall: [0, 0, 980, 56]}

  banner:
    type: panel
    style: plaque
    wide: [0, 420, 820, 110]
    tall: [0, 570, 900, 120]
    children:
      banner_text: {type: label, style: button, box: [0, 0, 770, 90]}
