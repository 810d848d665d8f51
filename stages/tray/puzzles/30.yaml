# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Birthday Cake, vi: Bánh sinh nhật}
idea:
  en: Cut slices from both sides. The last swap takes ten.
  vi: Cắt bánh từ hai bên. Nước cuối lấy mười món.
board: |
  . X . X .
  G G X G G
  C G X G C
  G C G C G
  C G X G C
legend: {C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 2,0>2,1
  - 4,0>4,1
  - 2,3>2,4
  - 4,3>4,4
  - 3,2>4,2
