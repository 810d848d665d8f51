# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: The Banquet, vi: Mâm cỗ Tết}
idea:
  en: Serve four coffees first. All six bánh xèo can go in one helping.
  vi: Mời bốn ly cà phê trước. Cả sáu bánh xèo có thể đi trong một lượt gắp.
board: |
  . . . X . . .
  . . X G X . .
  . X R X R X .
  M M G M G M M
  P P C R C P P
  C C M C M C C
  G G P G P G G
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 4,2>5,2
  - 5,2>6,2
  - 4,4>5,4
  - 4,4>5,4
  - 4,3>5,3
  - 5,2>6,2
  - 5,4>6,4
