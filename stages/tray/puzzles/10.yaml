# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Steamed Bun, vi: Bánh bao}
idea:
  en: Three swaps, and each makes a line of five.
  vi: Ba nước, nước nào cũng tạo một hàng năm.
board: |
  . C X C .
  G G C G G
  X X C X X
  C C G C C
legend: {C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 2,2>3,2
  - 2,2>3,2
  - 2,2>3,2
