# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Cat, vi: Mèo mướp}
idea:
  en: Fold down both ears. The last five bánh mì cross.
  vi: Cụp hai tai xuống. Năm ổ bánh mì cuối cắt nhau.
board: |
  M . . . M
  M M . M M
  X X M X X
  M R M R M
  X R C R X
  R C M C R
legend: {M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 2,0>3,0
  - 2,4>3,4
  - 5,0>5,1
  - 5,0>5,1
  - 5,3>5,4
  - 4,2>5,2
  - 5,3>5,4
