# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  gold:
    en: "Won with no help: a gold lantern! Moves left: {moves}"
    vi: "Thắng không cần trợ giúp: được đèn vàng! Còn {moves} lượt"
  boosted:
    en: "Moves left: {moves}. For gold, win with no booster, extra moves or hint."
    vi: "Còn {moves} lượt. Muốn đèn vàng, hãy thắng mà không dùng vật phẩm, lượt thêm hay gợi ý."
  to_envelope: {en: "Stars to open it: {stars}", vi: "Còn {stars} sao nữa"}
  opened: {en: A red envelope!, vi: Được lì xì!}
  offer: {en: So close!, vi: Suýt nữa thôi!}
  offer_accept: {en: "{moves} more moves", vi: "Thêm {moves} lượt"}
  offer_stock:
    en: "From your envelopes: {count} left. A win with them is not gold."
    vi: "Lấy từ lì xì của bạn, còn {count} lần. Thắng nhờ lượt thêm thì không được đèn vàng."
  offer_decline: {en: "No, thanks", vi: "Thôi, cảm ơn"}
  skip: {en: Skip for now, vi: Tạm bỏ qua}
  to_skip:
    en: "Stuck? Losses until you may skip this stage: {losses}"
    vi: "Khó quá ư? Thua thêm {losses} lần là bạn được bỏ qua màn này."
  chapter: {en: "Chapter {number} of {count}", vi: "Chặng {number}/{count}"}
  go: {en: Let's go, vi: Đi thôi}
  finale_text:
    en: From Hà Giang to Cần Thơ, you have served every stall. Thank you for travelling with us!
    vi: Từ Hà Giang đến Cần Thơ, bạn đã dọn đủ mọi gánh hàng. Cảm ơn bạn đã đồng hành!
  # What a place of the pack says as the player arrives: about_PLACE.
  about_ha_giang:
    en: The road starts among the stone peaks of the far north. A hundred stalls lie between here and the Mekong.
    vi: Con đường bắt đầu giữa núi đá vùng cực Bắc. Từ đây tới sông Cửu Long có cả trăm gánh hàng đang chờ.
  about_ban_gioc:
    en: The Quây Sơn river comes down in broad white steps, and bamboo rafts drift up to the spray.
    vi: Sông Quây Sơn đổ xuống thành từng bậc trắng xóa, bè tre thong thả trôi vào màn nước.
  about_ninh_binh:
    en: Boats wind between rice fields and limestone cliffs. The rowers here work the oars with their feet.
    vi: Thuyền len giữa đồng lúa và vách đá vôi. Người ở đây chèo thuyền bằng chân.
  about_phong_nha:
    en: A river runs into the mountain, and the lanterns follow it under the stalactites.
    vi: Dòng sông chảy vào lòng núi, ánh đèn lồng theo đó đi dưới vòm thạch nhũ.
  about_hue:
    en: The old capital, where the Perfume River passes the citadel, and even a snack is fit for a king.
    vi: Cố đô bên dòng sông Hương, nơi món ăn chơi cũng cầu kỳ như để dâng vua.
  about_da_nang:
    en: Over the Hải Vân pass and down to the Hàn river, where a golden bridge breathes fire.
    vi: Vượt đèo Hải Vân xuống sông Hàn, nơi cây cầu Rồng vàng phun lửa.
  about_nha_trang:
    en: Cham towers of red brick look out over the bay, and the squid boats light their lamps.
    vi: Tháp Chăm gạch đỏ nhìn ra vịnh, thuyền câu mực lần lượt lên đèn.
  about_da_lat:
    en: Up into the pines and the mist. It is cold enough here to want something hot.
    vi: Lên với rừng thông và sương mù. Trời se lạnh, vừa đủ để thèm một món thật nóng.
  about_mui_ne:
    en: Red and white dunes run down to the sea, where round basket boats wait for the dawn.
    vi: Đồi cát đỏ, cát trắng chạy dài ra biển, nơi những chiếc thuyền thúng chờ bình minh.
  about_can_tho:
    en: The last market floats. Each boat hangs what it sells from a pole, and breakfast comes by oar.
    vi: Phiên chợ cuối họp trên sông. Ghe nào bán gì treo nấy lên cây bẹo, bữa sáng theo mái chèo mà tới.
