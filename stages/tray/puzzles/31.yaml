# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Chessboard, vi: Bàn cờ}
idea:
  en: Open on the flank, and clear a rank for five gỏi cuốn.
  vi: Khai cuộc ở cánh, rồi dọn một hàng cho năm gỏi cuốn.
board: |
  P X P X P
  X P X P X
  X X G X X
  G G P G G
  P X P X P
legend: {P: pho, X: banh_xeo, G: goi_cuon}
solution:
  - 1,0>1,1
  - 2,2>3,2
  - 3,0>4,0
  - 1,3>1,4
  - 3,2>3,3
  - 4,2>4,3
