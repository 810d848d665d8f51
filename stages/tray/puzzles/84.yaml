# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Bronze Drum, vi: Trống đồng}
idea:
  en: Beat out the coffee in threes. The rau muống answers in fours.
  vi: Gõ cà phê theo nhịp ba. Rau muống đáp lại theo nhịp bốn.
board: |
  . C X R X C .
  C C R X R C C
  C R M X M R C
  X C R M R C X
  X C X R X C X
legend: {M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 1,1>2,1
  - 2,3>3,3
  - 3,0>3,1
  - 3,5>3,6
  - 3,5>4,5
  - 3,3>4,3
  - 3,1>4,1
  - 3,3>4,3
