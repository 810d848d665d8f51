# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Candle, vi: Ngọn nến}
idea:
  en: Two lines may share a tile. The five bánh xèo go that way.
  vi: Hai hàng có thể chung một món. Năm chiếc bánh xèo đi theo cách đó.
board: |
  . X .
  . M .
  X M M
  M G M
  G M X
  G X X
legend: {M: banh_mi, X: banh_xeo, G: goi_cuon}
solution:
  - 4,1>4,2
  - 3,0>3,1
