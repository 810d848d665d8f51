# yaml-language-server: $schema=../schemas/layout.json
# Stays over every screen for as long as nothing is being saved.
version: 1

nodes:
  sheet:
    type: panel
    style: fault
    wide: [-664, -496, 300, 80]
    tall: [0, -940, 620, 40]
    pin: [top]
    children:
      icon: {type: picture, picture: icons/warning, tint: "#ffd876", wide: [-116, 0, 34, 34], tall: [-278, 0, 30, 30]}
      cause: {type: label, style: small, wrap: true, wide: [22, 0, 232, 72], tall: [18, 0, 540, 36]}
