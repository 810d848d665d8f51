# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Kite, vi: Cánh diều}
idea:
  en: Keep the frame of phở whole until the rau muống has gone.
  vi: Giữ nguyên khung phở cho đến khi hết rau muống.
board: |
  . . P . .
  . P M P .
  P X M X P
  X P X P X
  M M P M M
  X X R X X
  R R M R R
legend: {P: pho, M: banh_mi, R: rau_muong, X: banh_xeo}
solution:
  - 2,1>3,1
  - 5,2>6,2
  - 6,2>6,3
  - 4,3>4,4
  - 5,2>6,2
