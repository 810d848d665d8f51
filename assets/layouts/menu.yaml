# yaml-language-server: $schema=../schemas/layout.json
# The first screen. menu_journey.yaml and menu_market.yaml are drawn over it.
# The controls keep to the skyline, which leaves the river to the pieces of tuning/market.yaml.
version: 1

nodes:
  backdrop: {type: backdrop, picture: menu}

  red_left: {type: lantern, colour: "#f5301c", wide: [-835, -365, 290, 290], tall: [-445, -825, 220, 220], pin: [top]}
  amber: {type: lantern, colour: "#ffa816", wide: [-655, -440, 170, 170], tall: [-215, -885, 130, 130], pin: [top]}
  jade: {type: lantern, colour: "#14b8a6", wide: [680, -440, 170, 170], tall: [215, -885, 130, 130], pin: [top]}
  red_right: {type: lantern, colour: "#f5301c", wide: [845, -365, 290, 290], tall: [445, -825, 220, 220], pin: [top]}

  logo: {type: picture, picture: logo, wide: [0, -366, 660, 340], tall: [0, -672, 660, 340], motion: bob}

  campaign:
    type: panel
    style: plaque
    wide: [212, -38, 356, 276]
    tall: [266, -334, 500, 268]
    children:
      choices:
        type: group
        stack: 10
        wide: [0, -4, 340, 264]
        tall: [0, -4, 460, 260]
        children:
          campaign_name: {type: label, text: menu.campaign, style: subheading, wide: [0, 0, 330, 40], tall: [0, 0, 440, 40]}
          continue: {type: button, icon: skip, text: menu.continue, style: go, wide: [0, 0, 316, 60], tall: [0, 0, 440, 60]}
          play: {type: button, icon: play, text: menu.play, style: quiet, wide: [0, 0, 316, 60], tall: [0, 0, 440, 60]}
          boost: {type: button, icon: gift, text: menu.boost, style: boost, wide: [0, 0, 316, 60], tall: [0, 0, 440, 60]}

  stall_scoops: {type: button, card: true, model: cart, text: menu.stall_scoops, style: plaque, wide: [-809, -78, 258, 216], tall: [-393, -86, 246, 216]}
  stall_link: {type: button, card: true, model: dragon_fruit, text: menu.stall_link, style: plaque, wide: [-540, -78, 258, 216], tall: [-131, -86, 246, 216]}
  stall_tray: {type: button, card: true, model: tea_set, text: menu.stall_tray, style: plaque, wide: [540, -78, 258, 216], tall: [131, -86, 246, 216]}
  stall_2048: {type: button, card: true, model: paper_lantern, text: menu.stall_2048, style: plaque, wide: [809, -78, 258, 216], tall: [393, -86, 246, 216]}

  daily: {type: button, icon: calendar, text: menu.daily, style: boost, wide: [-809, 72, 258, 60], tall: [-376, 72, 280, 76]}
  chef: {type: button, icon: bowl, text: menu.chef, style: go, wide: [-540, 72, 258, 60], tall: [-84, 72, 280, 76]}
  workshop: {type: button, icon: pencil, text: menu.workshop, style: quiet, wide: [540, 72, 258, 60], tall: [181, 72, 226, 76]}
  packs: {type: button, icon: folder, text: menu.packs, style: quiet, wide: [809, 72, 258, 60], tall: [411, 72, 210, 76]}

  tools:
    type: group
    wide: [716, 486, 440, 80]
    tall: [262, 894, 520, 96]
    pin: [bottom, right]
    children:
      replays: {type: button, icon: eye, text: menu.replays, style: quiet, wide: [-180, 0, 80, 80], tall: [-212, 0, 96, 96]}
      help: {type: button, icon: help, text: menu.help, style: quiet, wide: [-90, 0, 80, 80], tall: [-106, 0, 96, 96]}
      settings: {type: button, icon: settings, text: menu.settings, style: quiet, wide: [0, 0, 80, 80], tall: [0, 0, 96, 96]}
      language: {type: button, icon: globe, text: menu.language, style: quiet, wide: [90, 0, 80, 80], tall: [106, 0, 96, 96]}
      quit: {type: button, icon: exit, text: menu.quit, style: quiet, wide: [180, 0, 80, 80], tall: [212, 0, 96, 96]}
