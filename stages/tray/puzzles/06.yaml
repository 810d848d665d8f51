# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Bamboo Pole, vi: Cây sào tre}
idea:
  en: No row fits across the pole. Every line here stands upright.
  vi: Cây sào hẹp quá, không có hàng ngang. Hàng nào cũng phải dọc.
board: |
  X X
  X C
  C X
  C R
  R X
  R X
legend: {R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 2,0>2,1
  - 3,0>3,1
