# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Volcano, vi: Núi lửa}
idea:
  en: Two quiet moves at the foot, and then it erupts.
  vi: Hai nước êm ở chân núi, rồi núi sẽ phun trào.
board: |
  . . M . M . .
  . . R M R . .
  . M M C M M .
  R R C P C R R
  P P R P R P P
legend: {P: pho, M: banh_mi, R: rau_muong, C: ca_phe_trung}
solution:
  - 2,3>3,3
  - 4,2>4,3
  - 3,2>4,2
  - 4,3>4,4
