# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Bat, vi: Condơi}
idea:
  en: Fold one wing, then the other, before you touch the coffee.
  vi: Xếp từng bên cánh lại rồi mới đụng đến cà phê.
board: |
  P . . . . . P
  P . C . C . P
  G P C P C P G
  G P G P G P G
  C G P G P G C
legend: {P: pho, C: ca_phe_trung, G: goi_cuon}
solution:
  - 4,0>4,1
  - 3,1>4,1
  - 4,5>4,6
  - 3,5>4,5
  - 4,2>4,3
  - 4,3>4,4
  - 3,1>4,1
