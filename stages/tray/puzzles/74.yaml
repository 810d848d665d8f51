# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Sài Gòn Lights, vi: Sài Gòn lên đèn}
idea:
  en: Turn off the tallest tower. The last lights are four phở.
  vi: Tắt đèn tòa cao nhất. Ánh đèn cuối là bốn tô phở.
board: |
  . . . . X . . . .
  . . . . X . . . .
  . P . . P . . . .
  . G . P X X . G .
  G P . X P X . P G
  P P G P C P C C P
  P R P P R R P G P
legend: {P: pho, R: rau_muong, C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 2,4>3,4
  - 4,0>4,1
  - 5,1>6,1
  - 6,1>6,2
  - 6,2>6,3
  - 5,4>6,4
  - 4,7>4,8
  - 5,7>6,7
  - 6,4>6,5
