# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Sticky Rice Cake, vi: Bánh chưng}
idea:
  en: Peel off four leaves of rau muống at once. The rest go in threes.
  vi: Bóc một lượt bốn lá rau muống. Phần còn lại đi theo bộ ba.
board: |
  R R X R
  R X R X
  X R R X
  R R X R
legend: {R: rau_muong, X: banh_xeo}
solution:
  - 2,2>3,2
  - 3,0>3,1
  - 2,2>3,2
