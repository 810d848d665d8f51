# yaml-language-server: $schema=../schemas/layout.json
# The player's settings.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1660, 1000]
    tall: [0, 0, 1020, 1840]
    children:
      title: {type: label, text: settings.title, style: title, wide: [0, -420, 900, 110], tall: [0, -835, 700, 110]}
      language: {type: option, icon: globe, text: settings.language, wide: [-398, -295, 770, 98], tall: [0, -705, 930, 100]}
      music: {type: option, icon: music, text: settings.music, wide: [-398, -179, 770, 98], tall: [0, -589, 930, 100]}
      music_volume: {type: option, icon: music, text: settings.music_volume, wide: [-398, -63, 770, 98], tall: [0, -473, 930, 100]}
      effects: {type: option, icon: sound, text: settings.effects, wide: [-398, 53, 770, 98], tall: [0, -357, 930, 100]}
      effects_volume: {type: option, icon: sound, text: settings.effects_volume, wide: [-398, 169, 770, 98], tall: [0, -241, 930, 100]}
      fullscreen: {type: option, icon: map, text: settings.fullscreen, wide: [-398, 285, 770, 98], tall: [0, -125, 930, 100]}
      rumble: {type: option, icon: gamepad, text: settings.rumble, wide: [-398, 401, 770, 98], tall: [0, -9, 930, 100]}
      text_scale: {type: option, icon: list, text: settings.text_scale, wide: [398, -295, 770, 98], tall: [0, 107, 930, 100]}
      animation_speed: {type: option, icon: clock, text: settings.animation_speed, wide: [398, -179, 770, 98], tall: [0, 223, 930, 100]}
      reduced_motion: {type: option, icon: pause, text: settings.reduced_motion, wide: [398, -63, 770, 98], tall: [0, 339, 930, 100]}
      badges: {type: option, icon: eye, text: settings.badges, wide: [398, 53, 770, 98], tall: [0, 455, 930, 100]}
      captions: {type: option, icon: list, text: settings.captions, wide: [398, 169, 770, 98], tall: [0, 571, 930, 100]}
      hints: {type: option, icon: bulb, text: settings.hints, wide: [398, 285, 770, 98], tall: [0, 687, 930, 100]}
      keys: {type: button, icon: keyboard, text: settings.keys, style: quiet, wide: [180, 401, 334, 92], tall: [-270, 822, 390, 100]}
      lessons: {type: button, icon: restart, text: settings.lessons, style: quiet, wide: [576, 401, 414, 92], tall: [210, 822, 510, 100]}
      close: {type: button, icon: close, text: common.close, wide: [745, -420, 96, 96], tall: [425, -835, 104, 104]}
