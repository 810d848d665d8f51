# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Twin Peaks, vi: Núi đôi}
idea:
  en: Bring down one peak, and the four phở can meet later.
  vi: Hạ một ngọn núi, lát nữa bốn tô phở sẽ gặp nhau.
board: |
  . . R . . . R . .
  . X X R . R X X .
  R R X R P R X R R
  C C P C P C P C C
legend: {P: pho, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 2,2>2,3
  - 2,4>2,5
  - 3,2>3,3
  - 2,5>3,5
  - 1,6>2,6
  - 3,5>3,6
