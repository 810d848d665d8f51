# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Pine Tree, vi: Cây thông}
idea:
  en: Dig at the roots. Five rau muống cross, and three stay to the end.
  vi: Đào từ gốc. Năm bó rau muống cắt nhau, ba bó ở lại đến cuối.
board: |
  . . . X . . .
  . . . R . . .
  . . R X R . .
  . . M P M . .
  . R P R P R .
  X X R C R X X
  M M C M C M M
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung, X: banh_xeo}
solution:
  - 5,3>6,3
  - 4,3>5,3
  - 4,2>4,3
  - 5,2>6,2
  - 5,4>6,4
  - 6,3>6,4
  - 5,1>6,1
