# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Rice Terraces, vi: Ruộng bậc thang}
idea:
  en: Harvest from the top terrace. The rau muống goes in fours.
  vi: Gặt từ bậc cao nhất. Rau muống đi theo bộ bốn.
board: |
  R X . . . . . .
  X R X R . . . .
  R R P P R P . .
  R C C R M C M M
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 1,0>1,1
  - 2,4>2,5
  - 2,1>2,2
  - 3,4>3,5
  - 3,3>3,4
