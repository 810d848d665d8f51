# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  journey: {en: The Journey, vi: Xuyên Việt}
  stars: {en: Stars, vi: Ngôi sao}
  stars_text:
    en: A win gives one to three stars, by the moves that you have left. The stars under the move counter show what is still within reach. Stars light up the market on the menu.
    vi: Mỗi ván thắng được một đến ba sao, tùy số lượt còn dư. Hàng sao dưới ô đếm lượt cho biết bạn còn đạt được mấy sao. Sao giúp thắp sáng khu chợ ở màn hình chính.
  envelopes: {en: Red envelopes, vi: Bao lì xì}
  envelopes_text:
    en: "Every {stars} stars open an envelope, with boosters for the Journey's own belt, or {moves} more moves for a near miss. Nothing is for sale."
    vi: "Cứ {stars} sao là mở được một bao lì xì, có vật phẩm dùng riêng cho chuyến đi, hoặc {moves} lượt thêm cho lúc suýt thắng. Trò chơi không bán gì cả."
  gold: {en: Gold, vi: Đèn vàng}
  gold_text:
    en: A gold lantern is for a win with no booster, no extra moves and no hint from the bulb. The hint that comes by itself is free, but shows only some legal move.
    vi: Đèn vàng dành cho ván thắng không dùng vật phẩm, lượt thêm hay gợi ý từ bóng đèn. Gợi ý tự hiện thì không tính, nhưng chỉ là một nước đi hợp lệ bất kỳ.
  order: {en: The way south, vi: Đường vào Nam}
  order_text:
    en: "Stages open in order. After {losses} losses you may skip one, and come back later. The festival waits until every stage is won."
    vi: "Các màn mở lần lượt. Thua {losses} lần thì bạn được tạm bỏ qua và quay lại sau. Thắng hết mọi màn mới tới đêm hội."
