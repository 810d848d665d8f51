# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Whale, vi: Cá voi}
idea:
  en: "Thirteen phở: three threes, then a spout of four."
  vi: "Mười ba tô phở: ba bộ ba, rồi một vòi nước bốn tô."
board: |
  . C P . . . . P
  P P C P . . C P
  C G P P G C P C
  P P G R R P R P
legend: {P: pho, R: rau_muong, C: ca_phe_trung, G: goi_cuon}
solution:
  - 2,2>3,2
  - 3,5>3,6
  - 3,3>3,4
  - 2,1>3,1
  - 3,5>3,6
  - 2,6>2,7
