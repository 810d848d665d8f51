# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Lion Dance, vi: Múa lân}
idea:
  en: Ten steps, all in threes. It keeps its eyes open to the last.
  vi: Mười bước múa, toàn hàng ba. Lân mở mắt đến bước cuối.
board: |
  M . . X . . M
  G G . M . G G
  M M G M G M M
  M P M X M P M
  X G X R X G X
  G G R P R G G
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 0,0>1,0
  - 4,3>5,3
  - 0,6>1,6
  - 3,1>3,2
  - 4,0>4,1
  - 4,2>5,2
  - 3,4>3,5
  - 4,5>4,6
  - 4,5>5,5
  - 4,3>5,3
