# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Teacup, vi: Tách trà}
idea:
  en: Begin at the rim, with a swap that clears two foods.
  vi: Bắt đầu từ miệng tách, bằng một nước dọn hai món.
board: |
  P R P R . .
  R P R R C C
  R R P C P P
legend: {P: pho, R: rau_muong, C: ca_phe_trung}
solution:
  - 0,1>1,1
  - 1,3>2,3
  - 2,2>2,3
