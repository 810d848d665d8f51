# yaml-language-server: $schema=../schemas/layout.json
# Where a deal's number is typed in.
version: 1

nodes:
  sheet:
    type: panel
    style: tray_panel
    wide: [0, 0, 1360, 720]
    tall: [0, 0, 880, 1400]
    children:
      title: {type: label, text: tray.deal_title, style: title, wide: [-310, -255, 600, 100], tall: [0, -590, 600, 110]}
      level: {type: label, style: subheading, wide: [-310, -172, 560, 52], tall: [0, -500, 700, 52]}
      window:
        type: panel
        style: tray_slot
        wide: [-310, -65, 600, 130]
        tall: [0, -390, 700, 130]
        children:
          number: {type: label, style: number, box: [0, 0, 560, 110]}
      advice: {type: label, text: tray.deal_advice, wrap: true, wide: [-310, 85, 600, 130], tall: [0, -255, 760, 110]}
      keys: {type: group, wide: [330, 45, 580, 510], tall: [0, 120, 700, 590]}
      random: {type: button, icon: shuffle, text: tray.any_deal, style: quiet, wide: [-465, 245, 290, 100], tall: [-195, 550, 360, 116]}
      start: {type: button, icon: play, text: stalls.start, style: go, wide: [-155, 245, 290, 100], tall: [195, 550, 360, 116]}
      close: {type: button, icon: close, text: common.close, wide: [602, -282, 96, 96], tall: [358, -615, 100, 100]}
