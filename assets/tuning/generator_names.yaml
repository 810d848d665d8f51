# yaml-language-server: $schema=../schemas/generator_names.json
# A name is a subject and then a setting, in the same order in both languages. Any setting must suit any subject.
version: 1
longest: 24
figure_chance: 0.35
form_chance: 0.65
setting_chance: 0.6

# A subject and a setting never meet if their English has these words in it.
clashes:
  - {subjects: [peach, lucky, envelope, apricot], settings: [summer, autumn, harvest]}
  - {subjects: [lotus, mango, moon], settings: [tết, new year, spring]}
  - {subjects: [lamp, light, lantern, glow, fireflies, moon], settings: [dawn, sunrise, daybreak, shade, light, noon, breakfast]}
  - {subjects: [moon, kite, fireflies, cloud], settings: [in the rain, sunset, stove]}
  - {subjects: [lunch], settings: [dawn, sunrise, daybreak, dusk, sunset, light, night, evening, breakfast]}
  - {subjects: [river, stream, tide, pond, canal, marsh, lake, waterfall], settings: [river, stream, tide, pond, canal, stove]}
  - {subjects: [terraces, peaks, hill, field, island, islet, isle, shore, bridge, crossroads, cloud, lane, well, grove, kilns], settings: [stove, garden, leaves]}
  - {subjects: [turtle, duck, elephant, crab, buffalo, carp, butterfly, pagoda, temple, bodhi, banyan], settings: [stove, breakfast, meal]}
  - {subjects: [kitchen, cooking], settings: [stove, home]}

obstacles:
  lamp:
    subjects:
      - {en: Oil Lamps, vi: Đèn Dầu}
      - {en: Little Lights, vi: Đốm Đèn Nhỏ}
      - {en: Lamplit Lane, vi: Ngõ Đèn}
      - {en: Fireflies, vi: Đom Đóm}
      - {en: Lantern Street, vi: Phố Đèn Lồng}
      - {en: Warm Glow, vi: Ánh Đèn Ấm}
    settings:
      - {en: by Lamplight, vi: Dưới Ánh Đèn}
      - {en: in the Evening, vi: Buổi Tối}
      - {en: at Nightfall, vi: Lúc Lên Đèn}
  steamer:
    subjects:
      - {en: Steamers, vi: Xửng Hấp}
      - {en: Steamed Buns, vi: Bánh Bao Nóng}
      - {en: Dumpling Stall, vi: Quán Há Cảo}
      - {en: Little Kitchen, vi: Gian Bếp Nhỏ}
      - {en: Bun Shop, vi: Tiệm Bánh Bao}
    settings:
      - {en: by the Stove, vi: Bên Bếp Lửa}
      - {en: at Breakfast, vi: Giờ Ăn Sáng}
  wrap:
    subjects:
      - {en: Leaf Parcels, vi: Bánh Gói Lá}
      - {en: Banana Leaves, vi: Tàu Lá Chuối}
      - {en: Rice Cakes, vi: Bánh Nếp}
      - {en: Country Gifts, vi: Quà Quê}
      - {en: Green Bundles, vi: Gói Lá Xanh}
    settings:
      - {en: in the Leaves, vi: Trong Vòm Lá}
      - {en: in the Garden, vi: Trong Vườn}
  hyacinth:
    subjects:
      - {en: Hyacinths, vi: Lục Bình}
      - {en: Purple Blooms, vi: Hoa Bèo Tím}
      - {en: Village Pond, vi: Ao Làng}
      - {en: Green Canal, vi: Con Kênh Xanh}
      - {en: Quiet Marsh, vi: Đầm Vắng}
    settings:
      - {en: by the Pond, vi: Bên Bờ Ao}
      - {en: by the Canal, vi: Bên Bờ Kênh}
  tree:
    subjects:
      - {en: Peach Blossom, vi: Hoa Đào}
      - {en: Lucky Money, vi: Bao Lì Xì}
      - {en: Peach Garden, vi: Vườn Đào}
      - {en: Red Envelopes, vi: Phong Bao Đỏ}
      - {en: Flower Market, vi: Chợ Hoa}
    settings:
      - {en: at Tết, vi: Ngày Tết}
      - {en: at New Year, vi: Đầu Năm}
      - {en: in Spring, vi: Mùa Xuân}
  coconut:
    subjects:
      - {en: Coconuts, vi: Trái Dừa}
      - {en: Coconut Grove, vi: Vườn Dừa}
      - {en: Palm Shore, vi: Bãi Dừa}
      - {en: Coconut Stall, vi: Quán Nước Dừa}
    settings:
      - {en: by the Palms, vi: Bên Rặng Dừa}
      - {en: in Palm Shade, vi: Dưới Bóng Dừa}
  tiffin:
    subjects:
      - {en: Packed Lunch, vi: Cơm Mang Theo}
      - {en: Tiffins, vi: Cà Mèn Cơm}
      - {en: Home Cooking, vi: Cơm Nhà}
      - {en: Hot Meal, vi: Bữa Cơm Nóng}
      - {en: Mother's Rice, vi: Cơm Mẹ Nấu}
    settings:
      - {en: at Mealtime, vi: Giờ Cơm}
      - {en: at Noon, vi: Ban Trưa}
  current:
    subjects:
      - {en: Ferry Landing, vi: Bến Đò}
      - {en: Little Stream, vi: Con Suối Nhỏ}
      - {en: Rising Tide, vi: Con Nước Lớn}
      - {en: River Market, vi: Chợ Ven Sông}
    settings:
      - {en: by the River, vi: Bên Sông}
      - {en: by the Stream, vi: Bên Suối}
      - {en: at High Tide, vi: Khi Nước Lên}
  scooter:
    subjects:
      - {en: Scooters, vi: Xe Máy}
      - {en: Busy Street, vi: Phố Đông}
      - {en: Scooter Park, vi: Bãi Giữ Xe}
      - {en: Street Corner, vi: Góc Phố}
    settings:
      - {en: in Town, vi: Giữa Phố}
      - {en: at Rush Hour, vi: Giờ Tan Tầm}

forms:
  wall:
    steamer: {en: Steamer Wall, vi: Tường Xửng Hấp}
    wrap: {en: Leaf Hedge, vi: Hàng Rào Lá}
    hyacinth: {en: Hyacinth Bank, vi: Bờ Lục Bình}
  row:
    lamp: {en: Row of Lamps, vi: Dãy Đèn}
    steamer: {en: Steamer Shelf, vi: Kệ Xửng Hấp}
    wrap: {en: Cake Stall, vi: Sạp Bánh Lá}
    tree: {en: Peach Avenue, vi: Hàng Đào}
    coconut: {en: Coconut Row, vi: Hàng Dừa}
    tiffin: {en: Row of Tiffins, vi: Dãy Cà Mèn}
    scooter: {en: Scooter Row, vi: Dãy Xe Máy}
  steps:
    lamp: {en: Lamplit Steps, vi: Bậc Thềm Đèn}
    steamer: {en: Bamboo Stairs, vi: Cầu Thang Tre}
    wrap: {en: Green Terraces, vi: Nương Xanh}
  wings:
    lamp: {en: Golden Wings, vi: Đôi Cánh Vàng}
    wrap: {en: Green Wings, vi: Đôi Cánh Xanh}
  hill:
    lamp: {en: Hill of Lights, vi: Đồi Đèn}
    steamer: {en: Heap of Buns, vi: Núi Bánh Bao}
    wrap: {en: Tea Hill, vi: Đồi Chè}
    hyacinth: {en: Green Islet, vi: Cồn Xanh}
  gate:
    lamp: {en: Gate of Lights, vi: Cổng Đèn}
    steamer: {en: Bamboo Gate, vi: Cổng Tre}
    wrap: {en: Leafy Arch, vi: Cổng Lá}
  ring:
    lamp: {en: Ring of Lamps, vi: Vòng Đèn}
    steamer: {en: Steamer Ring, vi: Vòng Xửng Hấp}
    wrap: {en: Leaf Wreath, vi: Vòng Lá}
    scooter: {en: Roundabout, vi: Bùng Binh}
  net:
    lamp: {en: Lattice of Light, vi: Lưới Đèn}
    steamer: {en: Woven Bamboo, vi: Phên Tre}
    wrap: {en: Woven Leaves, vi: Lá Đan}
  flower:
    lamp: {en: Flower Lanterns, vi: Hoa Đăng}
    hyacinth: {en: Hyacinth Bloom, vi: Bông Lục Bình}
  yard:
    lamp: {en: Lamplit Yard, vi: Sân Đèn}
    steamer: {en: Kitchen Yard, vi: Sân Bếp}
    wrap: {en: Banana Grove, vi: Vườn Chuối}
  wheel:
    lamp: {en: Spinning Lantern, vi: Đèn Kéo Quân}
  island:
    lamp: {en: Isle of Lights, vi: Đảo Đèn}
    steamer: {en: Floating Kitchen, vi: Bếp Nổi}
    wrap: {en: Green Island, vi: Cù Lao Xanh}
    hyacinth: {en: Floating Garden, vi: Vườn Nổi}
  baskets:
    steamer: {en: Bun Baskets, vi: Rổ Bánh Bao}
    wrap: {en: Cake Baskets, vi: Thúng Bánh Lá}
  boat:
    lamp: {en: Lantern Boat, vi: Thuyền Đèn}
    steamer: {en: Bun Boat, vi: Ghe Bánh Bao}
    wrap: {en: Leaf Boat, vi: Thuyền Lá}
    hyacinth: {en: Hyacinth Raft, vi: Bè Lục Bình}
  tower:
    lamp: {en: Lamp Posts, vi: Cột Đèn}
    steamer: {en: Steamer Stacks, vi: Chồng Xửng Hấp}
    wrap: {en: Banana Trees, vi: Khóm Chuối}
  banks:
    lamp: {en: Shore Lights, vi: Đèn Ven Bờ}
    hyacinth: {en: Green Banks, vi: Đôi Bờ Xanh}
  pond:
    lamp: {en: Lake of Lights, vi: Hồ Hoa Đăng}
    hyacinth: {en: Hyacinth Pond, vi: Ao Lục Bình}
  field:
    lamp: {en: Field of Lights, vi: Cánh Đồng Đèn}
    wrap: {en: Garden Beds, vi: Luống Rau}
  heart:
    lamp: {en: Warm Heart, vi: Trái Tim Ấm}
    wrap: {en: Heart of Leaves, vi: Trái Tim Lá}
  curtain:
    lamp: {en: Hanging Lamps, vi: Đèn Treo}
    wrap: {en: Leaf Curtain, vi: Rèm Lá}
    steamer: {en: Bamboo Blind, vi: Mành Tre}
  garland:
    lamp: {en: String of Lights, vi: Dây Đèn}
    wrap: {en: Green Vine, vi: Dây Leo Xanh}
  trail:
    lamp: {en: Lamplit Path, vi: Lối Đèn}
    hyacinth: {en: Hyacinth Drift, vi: Lục Bình Trôi}
  grove:
    tree: {en: Peach Orchard, vi: Vườn Đào}
    coconut: {en: Fallen Coconuts, vi: Dừa Rụng}
  heap:
    coconut: {en: Coconut Heaps, vi: Đống Dừa}
  bunch:
    coconut: {en: Coconut Bunch, vi: Buồng Dừa}

foods:
  banh_mi:
    - {en: Bánh Mì Cart, vi: Xe Bánh Mì}
    - {en: Warm Bánh Mì, vi: Bánh Mì Nóng}
  banh_xeo:
    - {en: Crisp Bánh Xèo, vi: Bánh Xèo Giòn}
    - {en: Bánh Xèo Stall, vi: Quán Bánh Xèo}
  ca_phe_trung:
    - {en: Egg Coffee, vi: Cà Phê Trứng}
    - {en: Little Café, vi: Quán Cà Phê Nhỏ}
  goi_cuon:
    - {en: Fresh Rolls, vi: Gỏi Cuốn}
    - {en: Plate of Rolls, vi: Đĩa Gỏi Cuốn}
  pho:
    - {en: Bowl of Phở, vi: Tô Phở}
    - {en: Phở Stall, vi: Quán Phở}
  rau_muong:
    - {en: Water Spinach, vi: Rau Muống}
    - {en: Fresh Greens, vi: Mớ Rau Tươi}

settings:
  - {en: at Dawn, vi: Lúc Rạng Đông}
  - {en: at Sunrise, vi: Lúc Bình Minh}
  - {en: at Daybreak, vi: Sớm Mai}
  - {en: at Dusk, vi: Chiều Hôm}
  - {en: at Sunset, vi: Lúc Hoàng Hôn}
  - {en: by Moonlight, vi: Dưới Trăng}
  - {en: by Starlight, vi: Dưới Trời Sao}
  - {en: in the Mist, vi: Trong Sương}
  - {en: in the Rain, vi: Ngày Mưa}
  - {en: after Rain, vi: Sau Cơn Mưa}
  - {en: in the Breeze, vi: Trong Gió}
  - {en: in Summer, vi: Ngày Hè}
  - {en: in Autumn, vi: Mùa Thu}
  - {en: on Market Day, vi: Ngày Chợ Phiên}
  - {en: on Festival Day, vi: Ngày Hội}
  - {en: at Harvest, vi: Mùa Gặt}
  - {en: Back Home, vi: Quê Nhà}
  - {en: on Sunday, vi: Ngày Chủ Nhật}
