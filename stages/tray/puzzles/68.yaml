# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Dragon, vi: Rồng vàng}
idea:
  en: Catch it by the tail. The three bánh xèo stay until the last swap.
  vi: Nắm lấy đuôi rồng. Ba chiếc bánh xèo ở lại đến nước cuối.
board: |
  . . . . . M .
  . X . R . P P
  R P X X R P M
  P R P R P M P
  P P R P R P P
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo}
solution:
  - 2,0>2,1
  - 4,1>4,2
  - 2,5>2,6
  - 0,5>1,5
  - 3,2>3,3
  - 4,4>4,5
  - 3,2>4,2
