# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Chopsticks, vi: Đôi đũa}
idea:
  en: Lines may stand upright, too.
  vi: Hàng dọc cũng được tính đấy.
board: |
  M . R
  M . R
  P . P
  M P M
  M M R
legend: {P: pho, M: banh_mi, R: rau_muong}
solution:
  - 2,0>3,0
  - 3,2>4,2
  - 3,2>4,2
