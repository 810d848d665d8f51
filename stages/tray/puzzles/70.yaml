# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Elephant, vi: Chú voi}
idea:
  en: Feed it all the rau muống first. A line of four phở comes last.
  vi: Cho voi ăn hết rau muống trước. Hàng bốn tô phở đến sau cùng.
board: |
  . . . . . C P . C
  . P P C P G G . P
  P C C P C C G P C
  C P P C P C P C P
  R R X R X R X R R
legend: {P: pho, R: rau_muong, C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 4,5>4,6
  - 4,2>4,3
  - 3,7>3,8
  - 3,6>3,7
  - 4,3>4,4
  - 4,5>4,6
  - 3,4>4,4
