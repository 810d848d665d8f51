# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Duckling, vi: Vịt con}
idea:
  en: "Drain the pond first: all four phở at once."
  vi: "Tát cạn ao trước: cả bốn tô phở một lượt."
board: |
  . X . . . .
  M X . . . X
  M M X P X X
  R P P R P R
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo}
solution:
  - 2,3>3,3
  - 3,0>3,1
  - 3,1>3,2
  - 3,4>3,5
