# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Five Fruits, vi: Mâm ngũ quả}
idea:
  en: Eat the gỏi cuốn first, and five bánh mì will meet.
  vi: Ăn gỏi cuốn trước, năm ổ bánh mì sẽ gặp nhau.
board: |
  . . M . .
  . X G X .
  M G X G M
  G M G M G
legend: {M: banh_mi, X: banh_xeo, G: goi_cuon}
solution:
  - 2,1>3,1
  - 2,4>3,4
  - 2,2>3,2
