# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Buffalo, vi: Con trâu}
idea:
  en: One swap on the cheek takes seven. Keep its twin for last.
  vi: Một nước ở má trâu lấy bảy món. Để dành má bên kia đến cuối.
board: |
  X . . . . . X
  C X . . . X C
  C P P C P P C
  P C X P X C P
  C P C X C P C
legend: {P: pho, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,0>3,1
  - 3,2>4,2
  - 3,3>4,3
  - 3,5>3,6
