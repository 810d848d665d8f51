# yaml-language-server: $schema=../schemas/layout.json
# A round of Scoop Rush. A box is [x, y, width, height], by its centre, from its parent's centre.
version: 1

nodes:
  backdrop: {type: backdrop, picture: boulevard, tint: "#8a82a8"}

  rose_left:
    type: lantern
    colour: "#ff4a7a"
    wide: [-845, -400, 240, 240]
    tall: [-440, -820, 215, 215]
    pin: [top]
    pool: {wide: [-170, -280, 290], tall: [-90, -280, 380]}
  amber:
    type: lantern
    colour: "#ffa816"
    wide: [-640, -440, 165, 165]
    pin: [top]
    pool: {wide: [-130, 300, 270], tall: [-40, 560, 360], strength: 0.6}
  jade:
    type: lantern
    colour: "#20c8a0"
    wide: [-440, -455, 165, 165]
    pin: [top]
    pool: {wide: [190, 160, 230], tall: [400, 340, 300], strength: 0.5}
  rose_right:
    type: lantern
    colour: "#ff4a7a"
    wide: [690, -425, 200, 200]
    tall: [440, -700, 170, 170]
    pin: [top]
    pool: {wide: [180, -220, 270], tall: [370, -220, 350], strength: 0.85}

  cart: {type: model, model: cart, wide: [-735, 255, 470, 470]}
  customer: {type: group, wide: [-460, 270, 380, 500], tall: [-392, 650, 280, 430]}

  board: {type: group, wide: [0, 24, 610, 1024], tall: [138, 180, 770, 1400]}
  awning: {type: group, wide: [0, -496, 620, 80], tall: [138, -545, 790, 110]}

  till:
    type: panel
    style: scoops_panel
    wide: [700, 2, 400, 680]
    tall: [0, -812, 660, 216]
    children:
      timer_plate:
        type: panel
        style: scoops_well
        wide: [0, -222, 336, 176]
        tall: [-158, 0, 292, 168]
        children:
          timer_title: {type: label, style: small, box: [0, -56, 270, 36]}
          timer: {type: label, style: scoops_timer, box: [0, 22, 264, 118]}
      score_title: {type: label, text: scoops.points, style: small, wide: [0, -102, 320, 38], tall: [152, -64, 290, 38]}
      score: {type: label, style: number, wide: [0, -36, 330, 92], tall: [152, 0, 290, 90]}
      best: {type: label, style: small, wide: [0, 30, 330, 38], tall: [152, 64, 290, 38]}

  medals: {type: group, wide: [700, 96, 336, 68], tall: [-392, -574, 236, 64]}

  streak:
    type: panel
    style: scoops_well
    wide: [700, 228, 336, 170]
    tall: [-392, -440, 236, 190]
    children:
      streak_title: {type: label, text: scoops.streak, style: small, wide: [0, -60, 300, 34], tall: [0, -64, 210, 38]}
      multiplier: {type: label, style: scoops_multiplier, box: [0, 3, 200, 90]}
      streak_advice: {type: label, style: scoops_faint, wrap: true, box: [0, 2, 204, 76]}
      streak_window: {type: group, wide: [0, 58, 280, 20], tall: [0, 66, 190, 22]}

  bar_plate:
    type: panel
    style: scoops_plaque
    wide: [385, -130, 156, 530]
    tall: [0, -652, 660, 76]
    children:
      bar_title: {type: label, text: scoops.bar, style: small, wrap: true, wide: [0, -218, 136, 66], tall: [-235, 0, 160, 62]}
      bar: {type: group, wide: [0, 12, 56, 380], tall: [15, 0, 330, 38]}
      bar_count: {type: label, style: small, wide: [0, 230, 136, 38], tall: [252, 0, 130, 38]}

  gift_slot: {type: group, wide: [385, 238, 156, 174], tall: [-392, -215, 200, 210]}
  buy_slot:
    type: panel
    style: scoops_locked
    wide: [385, 422, 156, 162]
    tall: [-392, 5, 200, 180]
    children:
      lock: {type: picture, picture: icons/lock, tint: "#9090a0", box: [0, -48, 44, 44]}
      buy_title: {type: label, text: scoops.buy_slot, style: scoops_locked, box: [0, -7, 136, 34]}
      buy_note: {type: label, text: scoops.not_for_sale, style: note, wrap: true, box: [0, 42, 140, 60]}

  bubble:
    type: panel
    style: paper
    wide: [-530, -110, 420, 170]
    tall: [-392, 280, 264, 210]
    children:
      large_puff: {type: panel, style: paper, wide: [130, 104, 40, 32], tall: [-60, 124, 38, 30]}
      small_puff: {type: panel, style: paper, wide: [120, 134, 22, 18], tall: [-48, 152, 22, 18]}
      speech: {type: label, style: scoops_speech, wrap: true, wide: [0, 0, 380, 146], tall: [0, 0, 232, 186]}

  pause: {type: button, icon: pause, text: common.pause, wide: [888, -468, 96, 96], tall: [468, -884, 104, 104], pin: [top, right]}

  coach:
    type: panel
    style: paper
    wide: [-640, -160, 580, 290]
    tall: [0, -812, 820, 226]
    children:
      cat: {type: model, model: lucky_cat, wide: [-196, 0, 190, 190], tall: [-318, 0, 190, 190]}
      lesson: {type: label, style: lesson, wrap: true, wide: [86, -40, 370, 180], tall: [4, 0, 460, 200]}
      understood: {type: button, text: stalls.skip, style: quiet, wide: [86, 94, 190, 64], tall: [322, 0, 150, 76]}

  replay_bar: {type: group, wide: [-752, -452, 396, 156], tall: [134, -571, 796, 116]}

  caption_plate:
    type: panel
    style: notice
    wide: [712, 432, 440, 140]
    tall: [0, 920, 1020, 64]
    children:
      caption: {type: label, style: small, wrap: true, wide: [0, 0, 410, 126], tall: [0, 0, 980, 56]}

  banner:
    type: panel
    style: plaque
    wide: [0, 420, 820, 110]
    tall: [138, 700, 780, 120]
    children:
      banner_text: {type: label, style: button, box: [0, 0, 730, 90]}
