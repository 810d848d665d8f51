# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Steam Train, vi: Tàu hỏa}
idea:
  en: The coffee is the coal. Burn it all before the last stop.
  vi: Cà phê là than. Đốt cho hết trước ga cuối.
board: |
  . C . . . M X
  . C . . . M X
  C P C P C P M
  C C P P C P C
  X C X C X C X
legend: {P: pho, M: banh_mi, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,5>4,5
  - 4,0>4,1
  - 2,1>3,1
  - 3,3>4,3
  - 4,3>4,4
  - 3,5>3,6
  - 3,6>4,6
