# yaml-language-server: $schema=../schemas/layout.json
# Another program has changed the file that the editor is about to save.
version: 1

nodes:
  sheet:
    type: panel
    wide: [0, 0, 1020, 800]
    tall: [0, 0, 1020, 800]
    children:
      title: {type: label, text: workshop.conflict, style: title, wide: [0, -324, 720, 100], tall: [0, -320, 730, 100]}
      cause: {type: label, wrap: true, box: [0, -190, 880, 130]}
      keep_both: {type: button, icon: copy, text: workshop.keep_both, style: go, box: [0, -30, 860, 104]}
      take_theirs: {type: button, icon: restart, text: workshop.take_theirs, style: quiet, box: [0, 110, 860, 104]}
      overwrite: {type: button, icon: save, text: workshop.overwrite, box: [0, 250, 860, 104]}
      close: {type: button, icon: close, text: common.close, wide: [428, -322, 92, 92], tall: [428, -320, 104, 104]}
