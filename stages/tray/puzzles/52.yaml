# yaml-language-server: $schema=../../../assets/schemas/tray_level.json
version: 1
name: {en: Zigzag, vi: Đường dích dắc}
idea:
  en: Cut the thread in the middle, then roll up each end.
  vi: Cắt sợi chỉ ở giữa, rồi cuộn từng đầu lại.
board: |
  R M X M R M X M R
  M R X R M R X R M
  M M R X M X R M M
legend: {M: banh_mi, R: rau_muong, X: banh_xeo}
solution:
  - 0,4>1,4
  - 0,0>0,1
  - 2,1>2,2
  - 2,2>2,3
  - 0,7>0,8
  - 2,6>2,7
  - 2,5>2,6
