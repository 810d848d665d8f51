# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Coffee Filter, vi: Phin cà phê}
idea:
  en: Let it drip. The last swap makes two lines of five.
  vi: Để cà phê nhỏ giọt. Nước cuối tạo hai hàng năm.
board: |
  . . P . .
  . C P C .
  . P C P .
  C P C P C
  C C X C C
  X X C X X
legend: {P: pho, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,1>4,1
  - 3,2>4,2
  - 3,2>4,2
  - 4,2>5,2
