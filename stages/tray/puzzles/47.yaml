# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Owl, vi: Cú mèo}
idea:
  en: Work in columns. Only the last line needs to lie flat.
  vi: Dọn theo cột. Chỉ hàng cuối mới cần nằm ngang.
board: |
  C . . . C
  M C . C M
  C M C M C
  M P C P M
  P C M C P
  R P R P R
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung}
solution:
  - 2,0>2,1
  - 3,0>3,1
  - 5,0>5,1
  - 4,2>4,3
  - 1,3>1,4
  - 3,3>3,4
  - 5,3>5,4
