# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Conical Hat, vi: Nón lá}
idea:
  en: Four coffees go together. Keep some bánh xèo for last.
  vi: Bốn ly cà phê đi cùng nhau. Chừa bánh xèo lại sau cùng.
board: |
  . . . X . . .
  . . R X R . .
  . X C R C X .
  C C X C X C C
legend: {R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 2,2>3,2
  - 2,4>3,4
  - 2,2>3,2
