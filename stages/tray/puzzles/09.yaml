# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Mooncake, vi: Bánh trung thu}
idea:
  en: Seven is three and four. Find the long line of coffee.
  vi: Bảy là ba cộng bốn. Hãy tìm hàng cà phê dài.
board: |
  . M C .
  C C M M
  C C X C
  X X C X
legend: {M: banh_mi, C: ca_phe_trung, X: banh_xeo}
solution:
  - 0,1>1,1
  - 2,2>3,2
