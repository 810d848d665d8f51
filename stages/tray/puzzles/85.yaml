# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Heart, vi: Trái tim}
idea:
  en: Open it at the top. Each half ends with four rau muống.
  vi: Mở tim từ phía trên. Mỗi nửa kết thúc bằng bốn bó rau muống.
board: |
  R G G P G G R
  G R R G R R G
  P G R P R G P
  R P G P G P R
  R P R G R P R
legend: {P: pho, R: rau_muong, G: goi_cuon}
solution:
  - 1,2>1,3
  - 0,0>1,0
  - 2,1>2,2
  - 2,0>2,1
  - 4,3>4,4
  - 2,4>2,5
  - 2,5>2,6
