# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Rocket, vi: Tên lửa}
idea:
  en: Ignition! Five bánh xèo across the bottom.
  vi: Điểm hỏa! Năm chiếc bánh xèo dọc hàng dưới cùng.
board: |
  . . G . .
  . P G P .
  . C P C .
  . C P C .
  . P C P .
  C C X C C
  X X G X X
legend: {P: pho, C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 5,2>6,2
  - 6,1>6,2
  - 3,2>3,3
  - 6,2>6,3
  - 5,2>6,2
  - 6,0>6,1
