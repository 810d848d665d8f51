# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Rooster, vi: Gà trống}
idea:
  en: Pluck four bánh mì from the breast. The tail can wait.
  vi: Nhổ bốn ổ bánh mì ở ức gà. Cái đuôi để sau.
board: |
  . M . . . R
  M X R . R R
  X M M R R P
  M X M M P P
  C M C M M C
  C C R C R R
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,1>4,1
  - 3,2>4,2
  - 3,0>3,1
  - 4,0>4,1
  - 4,4>4,5
  - 4,4>5,4
  - 5,1>5,2
  - 4,1>5,1
