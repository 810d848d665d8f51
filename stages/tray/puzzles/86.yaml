# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Noon Gate, vi: Ngọ Môn}
idea:
  en: Enter by a side gate. Four coffees and four bánh xèo bar the way.
  vi: Vào bằng cửa bên. Bốn ly cà phê và bốn bánh xèo chắn lối.
board: |
  . . . X . . .
  X . M X M . X
  X . G M G . X
  G X G X G X G
  C C P C P C C
  X X C P C X X
legend: {P: pho, M: banh_mi, C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 3,0>3,1
  - 3,3>3,4
  - 4,4>5,4
  - 4,5>4,6
  - 4,2>5,2
  - 4,3>5,3
  - 4,3>5,3
  - 5,2>5,3
