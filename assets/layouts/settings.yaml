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
      language: {type: option, icon: globe, text: settings.language, wide: [-398, -326, 770, 82], tall: [0, -720, 930, 92]}
      music: {type: option, icon: music, text: settings.music, wide: [-398, -234, 770, 82], tall: [0, -618, 930, 92]}
      music_volume: {type: option, icon: music, text: settings.music_volume, wide: [-398, -142, 770, 82], tall: [0, -516, 930, 92]}
      effects: {type: option, icon: sound, text: settings.effects, wide: [-398, -50, 770, 82], tall: [0, -414, 930, 92]}
      effects_volume: {type: option, icon: sound, text: settings.effects_volume, wide: [-398, 42, 770, 82], tall: [0, -312, 930, 92]}
      fullscreen: {type: option, icon: fullscreen, text: settings.fullscreen, wide: [-398, 134, 770, 82], tall: [0, -210, 930, 92]}
      quality: {type: option, icon: star, text: settings.quality, wide: [-398, 226, 770, 82], tall: [0, -108, 930, 92]}
      rumble: {type: option, icon: gamepad, text: settings.rumble, wide: [-398, 318, 770, 82], tall: [0, -6, 930, 92]}
      text_scale: {type: option, icon: text_size, text: settings.text_scale, wide: [398, -326, 770, 82], tall: [0, 96, 930, 92]}
      animation_speed: {type: option, icon: clock, text: settings.animation_speed, wide: [398, -234, 770, 82], tall: [0, 198, 930, 92]}
      reduced_motion: {type: option, icon: pause, text: settings.reduced_motion, wide: [398, -142, 770, 82], tall: [0, 300, 930, 92]}
      badges: {type: option, icon: eye, text: settings.badges, wide: [398, -50, 770, 82], tall: [0, 402, 930, 92]}
      captions: {type: option, icon: captions, text: settings.captions, wide: [398, 42, 770, 82], tall: [0, 504, 930, 92]}
      speech: {type: option, icon: sound, text: settings.speech, wide: [398, 134, 770, 82], tall: [0, 606, 930, 92]}
      hints: {type: option, icon: bulb, text: settings.hints, wide: [398, 226, 770, 82], tall: [0, 708, 930, 92]}
      keys: {type: button, icon: keyboard, text: settings.keys, style: quiet, wide: [-230, 420, 380, 84], tall: [-270, 822, 390, 100]}
      lessons: {type: button, icon: restart, text: settings.lessons, style: quiet, wide: [220, 420, 460, 84], tall: [210, 822, 510, 100]}
      close: {type: button, icon: close, text: common.close, wide: [745, -426, 92, 92], tall: [425, -835, 104, 104]}
