# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Tofu, vi: Miếng đậu phụ}
idea:
  en: One swap moves two tiles, so it can make two lines.
  vi: Một nước đổi dời hai món, nên có thể tạo hai hàng.
board: |
  P G G
  X P X
  G X P
legend: {P: pho, X: banh_xeo, G: goi_cuon}
solution:
  - 1,1>2,1
  - 1,0>2,0
