# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Lighthouse, vi: Hải đăng}
idea:
  en: Clear the rocks first, and leave the lamp on until late.
  vi: Dọn ghềnh đá trước, để đèn sáng đến gần cuối.
board: |
  . . . X . . .
  . . X G X . .
  . . P G P . .
  . . C P C . .
  . . P G P . .
  . R R C R R .
  P P R P R P P
legend: {P: pho, R: rau_muong, C: ca_phe_trung, X: banh_xeo, G: goi_cuon}
solution:
  - 5,2>5,3
  - 4,3>4,4
  - 4,2>4,3
  - 5,2>6,2
  - 5,3>6,3
  - 6,3>6,4
