# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Butterfly, vi: Cánh bướm}
idea:
  en: The bánh xèo goes first. Then look for two crossings of five.
  vi: Bánh xèo đi trước. Sau đó tìm hai chỗ cắt nhau, mỗi chỗ năm món.
board: |
  G P . . . P G
  G P P . P P G
  P G G R G G P
  P P X R X P P
  R R P X P R R
legend: {P: pho, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 3,3>4,3
  - 2,1>3,1
  - 3,0>3,1
  - 4,3>4,4
  - 3,1>4,1
  - 4,2>4,3
  - 2,5>2,6
  - 4,5>4,6
