# yaml-language-server: $schema=../schemas/layout.json
# Stays over every screen for as long as nothing is being saved.
version: 1

nodes:
  sheet:
    type: panel
    style: fault
    wide: [-716, -510, 472, 48]
    tall: [0, -934, 620, 46]
    pin: [top]
    children:
      icon: {type: picture, picture: icons/warning, tint: "#ffd876", wide: [-206, 0, 30, 30], tall: [-278, 0, 30, 30]}
      cause: {type: label, style: small, wide: [18, 0, 410, 42], tall: [18, 0, 540, 40]}
