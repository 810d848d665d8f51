# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Hạ Long Bay, vi: Vịnh Hạ Long}
idea:
  en: Let the tide out on the left. Five rau muống will cross.
  vi: Cho triều rút ở bên trái. Năm bó rau muống sẽ cắt nhau.
board: |
  . R . . . . . . .
  . R . . . R . . .
  R C C . . R . . R
  C C R . C C R . R
  C P P C P P C P P
  P R R P R P P R R
legend: {P: pho, R: rau_muong, C: ca_phe_trung}
solution:
  - 4,0>5,0
  - 3,0>4,0
  - 4,1>5,1
  - 4,3>5,3
  - 4,8>5,8
  - 4,7>5,7
  - 5,2>5,3
