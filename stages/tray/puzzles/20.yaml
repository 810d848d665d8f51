# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Little Crown, vi: Vương miện nhỏ}
idea:
  en: The second swap can clear all six phở, with a little help from gravity.
  vi: Nước thứ hai có thể dọn cả sáu tô phở, nhờ các món rơi xuống.
board: |
  X . X . X
  X G P G X
  P P G P P
  X X P X X
legend: {P: pho, X: banh_xeo, G: goi_cuon}
solution:
  - 2,0>3,0
  - 2,1>3,1
  - 2,2>3,2
