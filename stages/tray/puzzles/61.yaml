# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Camel, vi: Lạc đà}
idea:
  en: "Eleven coffees: a three, a tall five, and three for the road."
  vi: "Mười một ly cà phê: một bộ ba, một cột năm, và ba ly đi đường."
board: |
  . . . . . X C
  . M . M . X C
  M C M C M C M
  M M C C X M C
  X C X X C X C
legend: {M: banh_mi, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,1>3,2
  - 2,5>2,6
  - 2,2>2,3
  - 4,0>4,1
  - 3,4>3,5
  - 3,2>4,2
