# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Sticky Rice, vi: Nắm xôi}
idea:
  en: There are four bánh xèo, so all four must go in one line.
  vi: Có bốn bánh xèo, nên cả bốn phải đi chung một hàng.
board: |
  . R X .
  R G G X
  X X R G
legend: {R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 1,3>2,3
  - 1,2>2,2
