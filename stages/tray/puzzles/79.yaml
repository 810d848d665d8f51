# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Rainbow, vi: Cầu vồng}
idea:
  en: Start at one foot. Each colour needs one line of four.
  vi: Bắt đầu từ một chân cầu vồng. Mỗi màu cần một hàng bốn.
board: |
  . . . G . . .
  . . G X G . .
  . G X R X G .
  G X R G R X G
  X R G X G R X
  X X R X R X X
legend: {R: rau_muong, X: banh_xeo, G: goi_cuon}
solution:
  - 3,0>3,1
  - 3,2>4,2
  - 5,3>5,4
  - 4,4>5,4
  - 4,2>5,2
  - 4,3>5,3
