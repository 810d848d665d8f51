# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Wave, vi: Con sóng}
idea:
  en: The right-hand crest breaks first, and takes six phở with it.
  vi: Ngọn sóng bên phải vỡ trước, cuốn theo sáu tô phở.
board: |
  . . P . . . P .
  . R R . . R P .
  R R P R P P R P
  C C P C R P P R
legend: {P: pho, R: rau_muong, C: ca_phe_trung}
solution:
  - 2,6>3,6
  - 2,2>2,3
  - 3,2>3,3
  - 3,3>3,4
