# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Low Stool, vi: Ghế đẩu}
idea:
  en: Three gỏi cuốn in a line would strand the fourth. Clear the bánh xèo first.
  vi: Ghép ba gỏi cuốn thì chiếc thứ tư bị kẹt. Dọn bánh xèo trước đã.
board: |
  . G X G G .
  X X P G P P
legend: {P: pho, X: banh_xeo, G: goi_cuon}
solution:
  - 0,2>1,2
  - 1,2>1,3
