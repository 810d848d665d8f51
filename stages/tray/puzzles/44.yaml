# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Lotus, vi: Hoa sen}
idea:
  en: Pluck an outer petal. Lines of three are all you need.
  vi: Ngắt một cánh ngoài. Chỉ cần toàn hàng ba là đủ.
board: |
  . . . G . . .
  G . X G X . G
  X G X P X G X
  G R R G R R G
  P P R P R P P
legend: {P: pho, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 2,0>2,1
  - 3,3>3,4
  - 4,3>4,4
  - 3,5>3,6
  - 3,2>3,3
  - 4,4>4,5
  - 4,3>4,4
