# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Arrow, vi: Mũi tên}
idea:
  en: Every count divides by three, and threes will do it.
  vi: Món nào cũng chia hết cho ba, và chỉ cần hàng ba là đủ.
board: |
  . . . P . . .
  . . P X P . .
  . P G X G P .
  P M M P M M P
  M X G P G X M
  G G X G X G G
legend: {P: pho, M: banh_mi, X: banh_xeo, G: goi_cuon}
solution:
  - 3,0>4,0
  - 2,2>2,3
  - 5,3>5,4
  - 5,4>5,5
  - 4,2>5,2
  - 4,5>5,5
  - 5,2>5,3
