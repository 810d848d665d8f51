# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Lantern, vi: Đèn lồng}
idea:
  en: Begin below the flame. Its five bánh xèo must leave together.
  vi: Bắt đầu dưới ngọn lửa. Năm chiếc bánh xèo phải đi cùng nhau.
board: |
  . . . X . . .
  . . G P G . .
  . M M G M M .
  P G X M X G P
  P M G X G M P
  R P M G M P R
  P R R X R R P
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 4,3>5,3
  - 3,3>4,3
  - 3,3>4,3
  - 3,3>4,3
  - 5,0>6,0
  - 5,6>6,6
  - 6,1>6,2
  - 6,4>6,5
