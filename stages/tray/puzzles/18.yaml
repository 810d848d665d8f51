# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Garden Wall, vi: Tường hoa}
idea:
  en: Take it down two columns at a time.
  vi: Dỡ tường mỗi lần hai cột.
board: |
  C R R G G C
  R C G R C G
  C R R G G C
legend: {R: rau_muong, C: ca_phe_trung, G: goi_cuon}
solution:
  - 1,0>1,1
  - 1,2>1,3
  - 1,4>1,5
