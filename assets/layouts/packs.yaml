# yaml-language-server: $schema=../schemas/layout.json
# The packs in the player's folder.
version: 1

nodes:
  backdrop: {type: backdrop, picture: market, tint: "#b0a8c0"}
  heading:
    type: panel
    wide: [0, -452, 720, 116]
    tall: [0, -856, 720, 120]
    pin: [top]
    children:
      title: {type: label, text: workshop.packs, style: heading, box: [0, 0, 660, 96]}
  home: {type: button, icon: home, text: common.home, style: quiet, wide: [-876, -456, 104, 104], tall: [-460, -856, 112, 112], pin: [top, left]}

  list:
    type: panel
    wide: [-380, 4, 1080, 770]
    tall: [0, -330, 1040, 880]
    children:
      cards: {type: group, wide: [0, -40, 1010, 630], tall: [0, -50, 970, 720]}
      empty: {type: label, text: workshop.no_packs, wrap: true, style: option, box: [0, 0, 860, 400]}
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-150, 324, 76, 76], tall: [-170, 370, 90, 90]}
      page: {type: label, style: option, wide: [0, 324, 190, 56], tall: [0, 370, 200, 60]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [150, 324, 76, 76], tall: [170, 370, 90, 90]}
  unusable:
    type: panel
    style: plaque
    wide: [556, 4, 730, 770]
    tall: [0, 400, 1040, 540]
    children:
      faults_title: {type: label, text: workshop.unusable, style: subheading, wide: [0, -334, 660, 54], tall: [0, -222, 900, 54]}
      faults: {type: group, wide: [0, 34, 680, 656], tall: [0, 34, 980, 430]}
      no_faults: {type: label, text: workshop.all_usable, wrap: true, box: [0, 0, 600, 160]}

  new: {type: button, icon: plus, text: workshop.new_pack, style: go, wide: [-690, 462, 430, 92], tall: [-262, 748, 500, 100], pin: [bottom]}
  paste: {type: button, icon: paste, text: workshop.paste, style: quiet, wide: [-230, 462, 430, 92], tall: [262, 748, 500, 100], pin: [bottom]}
  folder: {type: button, icon: folder, text: workshop.open_folder, style: quiet, wide: [230, 462, 430, 92], tall: [-262, 870, 500, 100], pin: [bottom]}
  workshop: {type: button, icon: pencil, text: menu.workshop, style: quiet, wide: [690, 462, 430, 92], tall: [262, 870, 500, 100], pin: [bottom]}
