# yaml-language-server: $schema=../schemas/layout.json
# The stage editor.
version: 1

nodes:
  backdrop: {type: backdrop, picture: market, tint: "#a098b0"}

  home: {type: button, icon: home, text: common.home, style: quiet, wide: [-908, -490, 74, 74], tall: [-477, -902, 94, 94], pin: [top]}
  to_pack: {type: button, icon: left, text: workshop.to_pack, style: quiet, wide: [-908, -490, 74, 74], tall: [-477, -902, 94, 94], pin: [top]}
  new: {type: button, icon: plus, text: workshop.new, style: quiet, wide: [-826, -490, 74, 74], tall: [-371, -902, 94, 94], pin: [top]}
  open: {type: button, icon: folder, text: workshop.open, style: quiet, wide: [-744, -490, 74, 74], tall: [-265, -902, 94, 94], pin: [top]}
  save: {type: button, icon: save, text: workshop.save, style: quiet, wide: [-662, -490, 74, 74], tall: [-159, -902, 94, 94], pin: [top]}
  save_copy: {type: button, icon: copy, text: workshop.save_copy, style: quiet, wide: [-580, -490, 74, 74], tall: [-53, -902, 94, 94], pin: [top]}
  revert: {type: button, icon: restart, text: workshop.revert, style: quiet, wide: [-498, -490, 74, 74], tall: [53, -902, 94, 94], pin: [top]}
  share: {type: button, icon: share, text: workshop.share, style: quiet, wide: [-416, -490, 74, 74], tall: [159, -902, 94, 94], pin: [top]}
  paste: {type: button, icon: paste, text: workshop.paste, style: quiet, wide: [-334, -490, 74, 74], tall: [265, -902, 94, 94], pin: [top]}
  surprise: {type: button, icon: dice, text: workshop.surprise, style: quiet, wide: [-252, -490, 74, 74], tall: [371, -902, 94, 94], pin: [top]}
  packs: {type: button, icon: gift, text: workshop.packs, style: quiet, wide: [-170, -490, 74, 74], tall: [477, -902, 94, 94], pin: [top]}
  title: {type: button, icon: pencil, text: workshop.details, style: plaque, wide: [330, -490, 880, 74], tall: [-106, -800, 836, 88], pin: [top]}
  undo: {type: button, icon: undo, text: common.undo, style: quiet, wide: [826, -490, 74, 74], tall: [371, -800, 94, 94], pin: [top]}
  redo: {type: button, icon: redo, text: common.redo, style: quiet, wide: [908, -490, 74, 74], tall: [477, -800, 94, 94], pin: [top]}

  board: {type: group, wide: [-30, -14, 990, 850], tall: [0, -365, 1050, 760]}

  faults:
    type: panel
    style: notice
    wide: [-30, 472, 1000, 104]
    tall: [0, 72, 1050, 104]
    children:
      fault: {type: label, style: small, align: left, wrap: true, wide: [-34, 0, 890, 94], tall: [-38, 0, 930, 94]}
      next_fault: {type: button, icon: right, text: workshop.next_fault, style: quiet, wide: [455, 0, 66, 66], tall: [476, 0, 76, 76]}

  tools:
    type: panel
    style: plaque
    wide: [-745, 44, 404, 960]
    tall: [0, 335, 1050, 400]
    children:
      brush: {type: label, style: subheading, wide: [0, -444, 370, 46], tall: [290, -168, 430, 46]}
      palette: {type: group, wide: [0, -104, 376, 622], tall: [-220, 0, 580, 376]}
      fills: {type: group, wide: [-135, 262, 82, 76], tall: [128, -88, 100, 90]}
      mirrors_across: {type: group, wide: [-45, 262, 82, 76], tall: [236, -88, 100, 90]}
      mirrors_down: {type: group, wide: [45, 262, 82, 76], tall: [344, -88, 100, 90]}
      shows_heat: {type: group, wide: [135, 262, 82, 76], tall: [452, -88, 100, 90]}
      rows: {type: option, icon: down, text: workshop.rows, wide: [0, 350, 376, 68], tall: [290, 26, 430, 80]}
      columns: {type: option, icon: right, text: workshop.columns, wide: [0, 428, 376, 68], tall: [290, 126, 430, 80]}

  stage:
    type: panel
    style: plaque
    wide: [715, 44, 464, 960]
    tall: [0, 748, 1050, 404]
    children:
      rate: {type: label, style: number, align: left, wide: [-100, -420, 220, 92], tall: [-390, -146, 220, 92]}
      change: {type: label, style: small, align: right, wrap: true, wide: [112, -420, 196, 76], tall: [-158, -146, 230, 76]}
      verdict: {type: label, style: small, align: left, wide: [0, -354, 420, 36], tall: [-270, -82, 460, 34]}
      gauge: {type: group, wide: [0, -310, 416, 44], tall: [-270, -42, 456, 42]}
      sample: {type: label, style: field_title, align: left, wide: [0, -268, 420, 32], tall: [-270, -4, 460, 30]}
      causes: {type: label, style: small, align: left, wide: [0, -190, 420, 112], tall: [-270, 60, 460, 92]}
      goal_chips: {type: group, wide: [0, -68, 430, 116], tall: [-270, 150, 460, 84]}
      moves: {type: option, icon: swap, text: workshop.moves, wide: [0, 34, 436, 66], tall: [250, -156, 510, 66]}
      difficulty: {type: option, icon: flag, text: workshop.label, wide: [0, 108, 436, 66], tall: [250, -82, 510, 66]}
      goals: {type: button, icon: bowl, text: workshop.goals, style: quiet, wide: [-110, 188, 212, 64], tall: [77, -2, 166, 70]}
      details: {type: button, icon: pencil, text: workshop.details, style: quiet, wide: [110, 188, 212, 64], tall: [250, -2, 166, 70]}
      lesson: {type: button, icon: hand, text: workshop.lesson, style: quiet, wide: [-110, 262, 212, 64], tall: [423, -2, 166, 70]}
      tune: {type: button, icon: sliders, text: workshop.tune, style: boost, wide: [110, 262, 212, 64], tall: [96, 156, 204, 70]}
      watch_win: {type: button, icon: eye, text: workshop.watch_win, style: quiet, wide: [-110, 336, 212, 64], tall: [120, 77, 252, 70]}
      watch_loss: {type: button, icon: eye, text: workshop.watch_loss, style: quiet, wide: [110, 336, 212, 64], tall: [380, 77, 252, 70]}
      play: {type: button, icon: play, text: workshop.play, style: go, wide: [0, 422, 432, 80], tall: [356, 156, 300, 72]}
