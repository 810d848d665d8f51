# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Teapot, vi: Ấm trà}
idea:
  en: Pour from the spout. The four bánh xèo wait until the end.
  vi: Rót từ vòi ấm. Bốn chiếc bánh xèo chờ đến cuối.
board: |
  . . . X . . .
  P . C C P . .
  P . P C C P C
  C C P P C C P
  P P X P X X P
legend: {P: pho, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,0>4,0
  - 2,5>2,6
  - 3,1>4,1
  - 3,3>4,3
