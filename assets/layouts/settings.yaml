# yaml-language-server: $schema=../schemas/layout.json
# The player's settings.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1660, 1000]
    tall: [0, 0, 1020, 1840]
    children:
      title: {type: label, text: settings.title, style: title, wide: [0, -428, 900, 110], tall: [0, -835, 700, 110]}
      language: {type: option, icon: globe, text: settings.language, wide: [-398, -318, 770, 90], tall: [0, -715, 930, 96]}
      music: {type: option, icon: music, text: settings.music, wide: [-398, -214, 770, 90], tall: [0, -606, 930, 96]}
      music_volume: {type: option, icon: music, text: settings.music_volume, wide: [-398, -110, 770, 90], tall: [0, -497, 930, 96]}
      effects: {type: option, icon: sound, text: settings.effects, wide: [-398, -6, 770, 90], tall: [0, -388, 930, 96]}
      effects_volume: {type: option, icon: sound, text: settings.effects_volume, wide: [-398, 98, 770, 90], tall: [0, -279, 930, 96]}
      fullscreen: {type: option, icon: fullscreen, text: settings.fullscreen, wide: [-398, 202, 770, 90], tall: [0, -170, 930, 96]}
      quality: {type: option, icon: star, text: settings.quality, wide: [-398, 306, 770, 90], tall: [0, -61, 930, 96]}
      text_scale: {type: option, icon: text_size, text: settings.text_scale, wide: [398, -318, 770, 90], tall: [0, 48, 930, 96]}
      animation_speed: {type: option, icon: clock, text: settings.animation_speed, wide: [398, -214, 770, 90], tall: [0, 157, 930, 96]}
      reduced_motion: {type: option, icon: pause, text: settings.reduced_motion, wide: [398, -110, 770, 90], tall: [0, 266, 930, 96]}
      badges: {type: option, icon: eye, text: settings.badges, wide: [398, -6, 770, 90], tall: [0, 375, 930, 96]}
      captions: {type: option, icon: captions, text: settings.captions, wide: [398, 98, 770, 90], tall: [0, 484, 930, 96]}
      hints: {type: option, icon: bulb, text: settings.hints, wide: [398, 202, 770, 90], tall: [0, 593, 930, 96]}
      rumble: {type: option, icon: gamepad, text: settings.rumble, wide: [398, 306, 770, 90], tall: [0, 702, 930, 96]}
      keys: {type: button, icon: keyboard, text: settings.keys, style: quiet, wide: [-230, 420, 380, 84], tall: [-270, 822, 390, 100]}
      lessons: {type: button, icon: restart, text: settings.lessons, style: quiet, wide: [220, 420, 460, 84], tall: [210, 822, 510, 100]}
      close: {type: button, icon: close, text: common.close, wide: [745, -426, 92, 92], tall: [425, -835, 104, 104]}
