# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Frog, vi: Chú ếch}
idea:
  en: Seven phở can leap away in one go.
  vi: Bảy tô phở có thể nhảy đi cùng một lúc.
board: |
  . P . P .
  X X P X X
  X R P R X
  R P R P R
  R R P R R
legend: {P: pho, R: rau_muong, X: banh_xeo}
solution:
  - 3,0>3,1
  - 3,3>3,4
  - 3,2>4,2
  - 4,0>4,1
  - 4,3>4,4
