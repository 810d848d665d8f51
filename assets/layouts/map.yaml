# yaml-language-server: $schema=../schemas/layout.json
# The world map. The game changes the backdrop with the page.
version: 1

nodes:
  backdrop: {type: backdrop, picture: old_quarter}

  far_cloud: {type: picture, picture: cloud_1, tint: "#ffffff90", wide: [-520, -400, 420, 170], tall: [-260, -690, 420, 170], motion: drift}
  dragon: {type: model, model: dragon, wide: [640, -385, 430, 300], tall: [270, -620, 440, 300], motion: bob}
  near_cloud: {type: picture, picture: cloud_2, tint: "#ffffffb0", wide: [330, -270, 560, 230], tall: [300, -300, 540, 220], motion: drift}
  low_cloud: {type: picture, picture: cloud_3, tint: "#ffffff80", wide: [-250, 330, 620, 250], tall: [-200, 520, 620, 250], motion: drift}
  left_bamboo: {type: picture, picture: bamboo, wide: [-900, 70, 350, 1000], tall: [-520, 470, 360, 1030], pin: [left, bottom], motion: sway}
  right_bamboo: {type: picture, picture: bamboo, mirror: true, wide: [910, 150, 300, 850], tall: [530, 550, 310, 880], pin: [right, bottom], motion: sway}

  title:
    type: panel
    wide: [0, -446, 720, 120]
    tall: [0, -850, 720, 124]
    pin: [top]
    children:
      place: {type: label, style: heading, box: [0, 0, 660, 96]}

  stage_1: {type: group, wide: [-660, 90, 300, 410], tall: [-250, -500, 340, 420]}
  stage_2: {type: group, wide: [-330, -40, 300, 410], tall: [230, -230, 340, 420]}
  stage_3: {type: group, wide: [0, 90, 300, 410], tall: [-230, 20, 340, 420]}
  stage_4: {type: group, wide: [330, -40, 300, 410], tall: [230, 270, 340, 420]}
  stage_5: {type: group, wide: [660, 90, 300, 410], tall: [-190, 520, 340, 420]}

  home: {type: button, icon: home, text: common.home, style: quiet, wide: [-876, -456, 104, 104], tall: [-460, -850, 112, 112], pin: [top, left]}

  paging:
    type: group
    wide: [0, 452, 1800, 110]
    tall: [0, 860, 1040, 120]
    pin: [bottom]
    children:
      previous: {type: button, icon: left, text: common.previous, box: [-180, 0, 108, 108]}
      page_plate:
        type: panel
        style: plaque
        box: [0, 0, 190, 80]
        children:
          page: {type: label, style: button, box: [0, 0, 160, 66]}
      next: {type: button, icon: right, text: common.next, box: [180, 0, 108, 108]}
      progress: {type: button, icon: trophy, text: map.progress, style: boost, wide: [640, 0, 340, 96], tall: [440, 0, 112, 112]}
