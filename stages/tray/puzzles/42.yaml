# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Cactus, vi: Xương rồng}
idea:
  en: Shorten the trunk, then take five coffees from the pot.
  vi: Hạ thấp thân cây, rồi lấy năm ly cà phê trong chậu.
board: |
  . . G . .
  . . R . .
  R . R . R
  R . G . R
  G G R G G
  C C R C C
  R R C R R
legend: {R: rau_muong, C: ca_phe_trung, G: goi_cuon}
solution:
  - 2,2>3,2
  - 5,2>6,2
  - 5,0>6,0
  - 5,4>6,4
  - 5,1>6,1
