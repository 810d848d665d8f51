# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Bell, vi: Quả chuông}
idea:
  en: So many swaps, and so few ring true. Strike the very middle.
  vi: Nhiều nước đi, nhưng ít nước ngân vang. Hãy gõ vào chính giữa.
board: |
  . . . M . . .
  . . M C M . .
  . X X M X X .
  . X C X C X .
  . M X M X M .
  M P M P M P M
legend: {P: pho, M: banh_mi, C: ca_phe_trung, X: banh_xeo}
solution:
  - 3,3>4,3
  - 1,3>2,3
  - 4,1>5,1
  - 4,5>5,5
  - 5,1>5,2
  - 5,4>5,5
