# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Swan, vi: Thiên nga}
idea:
  en: Bow the neck first. The beak's bánh mì stays to the end.
  vi: Cúi cổ xuống trước. Ổ bánh mì ở mỏ ở lại đến cuối.
board: |
  M G . . . . .
  M C . . . . G
  C G . . C C G
  C G C C M G C
  R R P R C P P
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung, G: goi_cuon}
solution:
  - 1,0>1,1
  - 0,1>1,1
  - 4,2>4,3
  - 3,5>3,6
  - 3,4>4,4
  - 4,3>4,4
  - 4,2>4,3
