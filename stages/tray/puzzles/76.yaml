# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Peacock, vi: Chim công}
idea:
  en: Start with the crest, and keep the coffee for the final bow.
  vi: Bắt đầu từ mào, giữ cà phê cho màn chào cuối.
board: |
  . . . G . . .
  . . G R G . .
  . G P R P G .
  R P R P R P R
  R G G P G G R
  C R R C R R C
legend: {P: pho, R: rau_muong, C: ca_phe_trung, G: goi_cuon}
solution:
  - 0,3>1,3
  - 2,2>3,2
  - 3,3>4,3
  - 5,0>5,1
  - 5,5>5,6
  - 4,3>5,3
  - 5,1>5,2
  - 5,4>5,5
