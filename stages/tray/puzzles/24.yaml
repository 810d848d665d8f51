# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Kumquat Tree, vi: Cây quất}
idea:
  en: Pick three fruit, and lines of five open up below.
  vi: Hái ba quả, bên dưới sẽ mở ra những hàng năm.
board: |
  . . R . .
  . M P M .
  M R M R M
  R R M R R
  P P R P P
legend: {P: pho, M: banh_mi, R: rau_muong}
solution:
  - 1,1>2,1
  - 3,2>4,2
  - 3,2>4,2
  - 3,2>4,2
