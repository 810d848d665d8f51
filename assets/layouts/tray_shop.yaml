# yaml-language-server: $schema=../schemas/layout.json
# Where coins buy spares.
version: 1

nodes:
  sheet:
    type: panel
    style: tray_panel
    wide: [0, 0, 1200, 680]
    tall: [0, 0, 940, 1000]
    children:
      title: {type: label, text: tray.shop_title, style: title, wide: [0, -245, 900, 110], tall: [0, -395, 620, 110]}
      price: {type: label, style: subheading, wide: [0, -155, 900, 56], tall: [0, -300, 800, 56]}
      foods: {type: group, wide: [0, -5, 1080, 190], tall: [0, -40, 640, 410]}
      advice: {type: label, wrap: true, wide: [0, 155, 1060, 90], tall: [0, 265, 820, 130]}
      purse:
        type: panel
        style: tray_slot
        wide: [0, 258, 220, 88]
        tall: [0, 400, 220, 96]
        children:
          coin: {type: model, model: coin, box: [-58, 0, 70, 70]}
          coins: {type: label, style: count, box: [36, 0, 116, 72]}
      close: {type: button, icon: close, text: common.close, wide: [522, -262, 96, 96], tall: [388, -418, 100, 100]}
