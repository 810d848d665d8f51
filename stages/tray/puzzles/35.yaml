# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Turtle, vi: Cụ Rùa}
idea:
  en: Start under the shell. All six bánh xèo can go at once.
  vi: Bắt đầu dưới mai rùa. Cả sáu bánh xèo có thể đi một lượt.
board: |
  . . R R . . .
  . R X X R . C
  X X R R X X C
  C C R C C R R
legend: {R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,2>3,3
  - 2,1>3,1
  - 3,4>3,5
  - 3,5>3,6
