# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Sunrise, vi: Bình minh}
idea:
  en: Drain the sea of phở. The whole sun can set in one swap.
  vi: Rút cạn biển phở. Cả mặt trời có thể lặn trong một nước.
board: |
  . . . X . . .
  . X . X . X .
  . M X M X M .
  P G M X M G P
  P G G P G G P
  R P P R P P R
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 5,0>5,1
  - 5,5>5,6
  - 4,3>5,3
  - 5,1>5,2
  - 5,4>5,5
  - 4,3>5,3
