# yaml-language-server: $schema=../schemas/layout.json
# Today's market: a month, and the challenges of one of its days.
version: 1

nodes:
  backdrop: {type: backdrop, picture: river_town}
  heading:
    type: panel
    wide: [0, -456, 720, 112]
    tall: [0, -866, 680, 116]
    pin: [top]
    children:
      title: {type: label, text: menu.daily, style: heading, box: [0, 0, 620, 92]}
  home: {type: button, icon: home, text: common.home, style: quiet, wide: [-876, -456, 104, 104], tall: [-460, -866, 112, 112], pin: [top, left]}
  tally:
    type: panel
    style: plaque
    wide: [816, -456, 190, 88]
    tall: [444, -866, 160, 88]
    pin: [top, right]
    children:
      star: {type: model, model: star, wide: [-52, -2, 64, 64], tall: [-44, -2, 56, 56]}
      stars: {type: label, style: subheading, wide: [32, 0, 100, 60], tall: [28, 0, 88, 60]}

  month_sheet:
    type: panel
    style: plaque
    wide: [-440, 66, 940, 880]
    tall: [0, 534, 1040, 810]
    children:
      previous: {type: button, icon: left, text: common.previous, style: quiet, wide: [-400, -374, 84, 84], tall: [-450, -342, 88, 88]}
      month: {type: label, style: subheading, wide: [-120, -374, 440, 60], tall: [-130, -342, 500, 60]}
      next: {type: button, icon: right, text: common.next, style: quiet, wide: [160, -374, 84, 84], tall: [190, -342, 88, 88]}
      today: {type: button, text: daily.today, style: go, wide: [334, -374, 210, 76], tall: [380, -342, 220, 84]}
      calendar: {type: group, wide: [0, 50, 890, 730], tall: [0, 48, 990, 664]}

  day_sheet:
    type: panel
    wide: [486, 66, 850, 880]
    tall: [0, -338, 1040, 900]
    children:
      date: {type: label, style: heading, wide: [0, -380, 760, 70], tall: [0, -390, 900, 70]}
      about: {type: label, text: daily.about, style: small, wide: [0, -326, 790, 36], tall: [0, -332, 980, 40]}
      challenges: {type: group, wide: [0, 14, 780, 626], tall: [0, 16, 960, 630]}
      copy: {type: button, icon: share, text: daily.copy, style: quiet, wide: [0, 378, 440, 76], tall: [0, 386, 460, 84]}
