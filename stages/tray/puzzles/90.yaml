# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Fansipan, vi: Đỉnh Phan Xi Păng}
idea:
  en: Start near the summit. Three foods each need a line of four.
  vi: Bắt đầu gần đỉnh. Có ba món, mỗi món cần một hàng bốn.
board: |
  . . . G . . .
  . . . C G . .
  . . P G P . .
  . . C P C C .
  . C R R C R C
  R X X R X R R
  X R X X R X R
legend: {P: pho, R: rau_muong, C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 1,3>1,4
  - 3,5>4,5
  - 2,2>3,2
  - 5,4>6,4
  - 6,3>6,4
  - 5,1>6,1
