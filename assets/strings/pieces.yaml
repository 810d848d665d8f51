# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  banh_mi: {en: Bánh mì, vi: Bánh mì}
  banh_xeo: {en: Bánh xèo, vi: Bánh xèo}
  ca_phe_trung: {en: Egg coffee, vi: Cà phê trứng}
  goi_cuon: {en: Gỏi cuốn, vi: Gỏi cuốn}
  pho: {en: Phở, vi: Phở}
  rau_muong: {en: Rau muống, vi: Rau muống}
  row_popper: {en: Row Popper, vi: Pháo giấy ngang}
  column_popper: {en: Column Popper, vi: Pháo giấy dọc}
  sticky_rice: {en: Sticky Rice, vi: Xôi ngũ sắc}
  firecracker: {en: Firecracker, vi: Pháo đùng}
  dragon_fly: {en: Dragon Fly, vi: Chuồn chuồn}
  scooter: {en: Scooter, vi: Xe máy}
  steamer: {en: Steamer, vi: Xửng hấp}
  steamer_2: {en: Two steamers, vi: Xửng hấp hai tầng}
  steamer_3: {en: Three steamers, vi: Xửng hấp ba tầng}
  hyacinth: {en: Water hyacinth, vi: Lục bình}
  tree: {en: Peach tree, vi: Cây đào}
  coconut: {en: Coconut, vi: Trái dừa}
  tiffin: {en: Tiffin, vi: Cà mèn}
  # These follow the name of the piece in their cell.
  wrap: {en: wrapped, vi: gói lá chuối}
  lamp: {en: on a dark lamp, vi: trên đèn chưa sáng}
  lamp_2: {en: on a shuttered lamp, vi: trên đèn còn nắp che}
  current: {en: on a current, vi: trên dòng nước}
