# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  title: {en: The campaign, vi: Chiến dịch}
  basics: {en: How to play, vi: Cách chơi}
  swap: {en: Match three, vi: Ghép ba}
  swap_text:
    en: Swap two neighbours to line up three or more of one dish. Drag one towards the other, or pick both. A swap that matches nothing goes back, and costs no move.
    vi: Đổi chỗ hai ô kề nhau để xếp từ ba món giống nhau thành hàng. Kéo ô này sang ô kia, hoặc chọn cả hai. Nếu không ghép được, hai ô trở về chỗ cũ và bạn không mất lượt.
  goals: {en: Serve the order, vi: Dọn đủ món}
  goals_text:
    en: Collect the dishes that the stage asks for before your moves run out. Whatever falls into a match by itself counts too. If no move is left, the board is shuffled for free.
    vi: Thu đủ các món màn chơi yêu cầu trước khi hết lượt. Món tự rơi thành hàng cũng được tính. Khi hết nước đi, bàn được xáo lại miễn phí.
  scooters: {en: Scooters, vi: Xe máy}
  scooters_text:
    en: From stage 22. A scooter cannot be swapped, and nothing falls through it. A match right beside it sends it away; a blast does not. All of them have to go.
    vi: Xuất hiện từ màn 22. Xe máy không đổi chỗ được và chặn món rơi qua. Ghép món sát bên để xe chạy đi; vụ nổ không có tác dụng. Phải dọn hết xe mới thắng.
  making: {en: Making specials, vi: Tạo vật phẩm}
  make_popper: {en: "Four in a line: a Popper", vi: "Bốn ô thẳng hàng: Pháo giấy"}
  make_popper_text:
    en: Four in a row make a Row Popper, and four in a column make a Column Popper.
    vi: Bốn ô hàng ngang tạo Pháo giấy ngang, bốn ô hàng dọc tạo Pháo giấy dọc.
  make_dragon_fly: {en: "A square: a Dragon Fly", vi: "Hình vuông: Chuồn chuồn"}
  make_dragon_fly_text:
    en: Complete a 2×2 with your swap. A square that falls together by itself only clears.
    vi: Đổi chỗ để tạo hình vuông 2×2. Hình vuông tự rơi thành thì chỉ được dọn đi.
  make_firecracker: {en: "An L or a T: a Firecracker", vi: "Chữ L hoặc T: Pháo đùng"}
  make_firecracker_text:
    en: Two lines that cross, with five or six dishes between them.
    vi: Hai hàng cắt nhau, gồm tất cả năm hoặc sáu ô.
  make_sticky_rice:
    en: "Five in a line: Sticky Rice"
    vi: "Năm ô thẳng hàng: Xôi ngũ sắc"
  make_sticky_rice_text:
    en: Exactly five, in a row or a column.
    vi: Đúng năm ô, theo hàng ngang hoặc hàng dọc.
  firing: {en: Firing specials, vi: Dùng vật phẩm}
  row_popper: {en: Row Popper, vi: Pháo giấy ngang}
  row_popper_text:
    en: Swap a special with any neighbour, and it fires where it lands. This one clears its whole row.
    vi: Đổi vật phẩm với ô kề bất kỳ, nó sẽ kích hoạt tại ô mới. Pháo này dọn cả hàng.
  column_popper: {en: Column Popper, vi: Pháo giấy dọc}
  column_popper_text: {en: Clears its whole column., vi: Dọn cả cột.}
  firecracker: {en: Firecracker, vi: Pháo đùng}
  firecracker_text:
    en: Clears the 3×3 round it. A special that is caught in any blast is lost without firing.
    vi: Dọn vùng 3×3 quanh nó. Vật phẩm bị trúng vụ nổ sẽ mất mà không kích hoạt.
  sticky_rice: {en: Sticky Rice, vi: Xôi ngũ sắc}
  sticky_rice_text:
    en: Clears every dish of the kind that you swap it with.
    vi: Dọn mọi ô cùng loại với món mà bạn đổi chỗ.
  dragon_fly: {en: Dragon Fly, vi: Chuồn chuồn}
  dragon_fly_text:
    en: Takes the dish that you swap it with, and the first other one of that kind, reading from the top left.
    vi: Lấy món mà bạn đổi chỗ, và thêm món cùng loại đầu tiên tính từ góc trên bên trái.
  combining: {en: Combinations, vi: Kết hợp}
  wanted: {en: Swap two specials together, vi: Đổi chỗ hai vật phẩm}
  wanted_text:
    en: "Both are used up. Some go for the wanted dish: the one on the board that you still need most of. In these pictures it is phở."
    vi: "Cả hai đều được dùng. Một số nhắm vào món đang cần: món trên bàn mà bạn còn thiếu nhiều nhất. Trong các hình dưới đây, đó là phở."
  row_row: {en: Row Popper + Row Popper, vi: Hai Pháo giấy ngang}
  row_row_text:
    en: Each clears the row where it lands.
    vi: Mỗi pháo dọn hàng nơi nó đến.
  column_column: {en: Column Popper + Column Popper, vi: Hai Pháo giấy dọc}
  column_column_text:
    en: Each clears the column where it lands.
    vi: Mỗi pháo dọn cột nơi nó đến.
  row_column: {en: Row Popper + Column Popper, vi: Pháo giấy ngang + Pháo giấy dọc}
  row_column_text: {en: A row and a column., vi: Một hàng và một cột.}
  firecracker_row: {en: Firecracker + Row Popper, vi: Pháo đùng + Pháo giấy ngang}
  firecracker_row_text: {en: Only the Firecracker fires., vi: Chỉ Pháo đùng nổ.}
  firecracker_column:
    en: Firecracker + Column Popper
    vi: Pháo đùng + Pháo giấy dọc
  firecracker_column_text: {en: Only the Firecracker fires., vi: Chỉ Pháo đùng nổ.}
  firecracker_firecracker: {en: Firecracker + Firecracker, vi: Hai Pháo đùng}
  firecracker_firecracker_text:
    en: One 3×3, round the cell that you picked first.
    vi: Một vùng 3×3 quanh ô bạn chọn trước.
  rice_row: {en: Sticky Rice + Row Popper, vi: Xôi ngũ sắc + Pháo giấy ngang}
  rice_row_text:
    en: Every wanted dish, and then the Popper's row.
    vi: Mọi món đang cần, rồi đến hàng của pháo.
  rice_column: {en: Sticky Rice + Column Popper, vi: Xôi ngũ sắc + Pháo giấy dọc}
  rice_column_text:
    en: Every wanted dish, and then the Popper's column.
    vi: Mọi món đang cần, rồi đến cột của pháo.
  rice_firecracker: {en: Sticky Rice + Firecracker, vi: Xôi ngũ sắc + Pháo đùng}
  rice_firecracker_text:
    en: Every wanted dish, and then the Firecracker's 3×3.
    vi: Mọi món đang cần, rồi đến vùng 3×3 của pháo.
  rice_rice: {en: Sticky Rice + Sticky Rice, vi: Hai Xôi ngũ sắc}
  rice_rice_text:
    en: Every dish on the board. Other specials are spared.
    vi: Mọi món trên bàn. Các vật phẩm khác được giữ lại.
  fly_row: {en: Dragon Fly + Row Popper, vi: Chuồn chuồn + Pháo giấy ngang}
  fly_row_text:
    en: One wanted dish outside the row, and then the row.
    vi: Một món đang cần nằm ngoài hàng, rồi cả hàng.
  fly_column: {en: Dragon Fly + Column Popper, vi: Chuồn chuồn + Pháo giấy dọc}
  fly_column_text:
    en: One wanted dish outside the column, and then the column.
    vi: Một món đang cần nằm ngoài cột, rồi cả cột.
  fly_firecracker: {en: Dragon Fly + Firecracker, vi: Chuồn chuồn + Pháo đùng}
  fly_firecracker_text:
    en: One wanted dish outside the 3×3, and then the 3×3.
    vi: Một món đang cần nằm ngoài vùng 3×3, rồi cả vùng đó.
  fly_rice: {en: Dragon Fly + Sticky Rice, vi: Chuồn chuồn + Xôi ngũ sắc}
  fly_rice_text:
    en: One wanted dish, and then all the rest of them.
    vi: Một món đang cần, rồi mọi món cùng loại còn lại.
  fly_fly: {en: Dragon Fly + Dragon Fly, vi: Hai Chuồn chuồn}
  fly_fly_text: {en: Two wanted dishes., vi: Hai món đang cần.}
  more: {en: Good to know, vi: Nên biết}
  boosters: {en: Boosters, vi: Tiếp sức}
  boosters_text:
    en: "Boost gives you {grant} of each special every {wait} seconds, up to {cap}. Drag one from the belt onto a dish, or pick it and then the dish. It costs no move, and waits there until you swap it."
    vi: "Cứ {wait} giây, Tiếp sức tặng bạn {grant} vật phẩm mỗi loại, tối đa {cap}. Kéo một vật phẩm từ khay lên một món, hoặc chọn nó rồi chọn món. Việc này không tốn lượt; vật phẩm nằm chờ đến khi bạn đổi chỗ."
  gold: {en: Gold lanterns, vi: Đèn vàng}
  gold_text:
    en: Every stage is open from the start. Win one with no boosters, and its lantern turns gold for good.
    vi: Mọi màn đều mở sẵn. Thắng một màn mà không dùng tiếp sức, đèn của màn đó sẽ hóa vàng mãi mãi.
  keyboard: {en: Keyboard, vi: Bàn phím}
  keyboard_text:
    en: "Move with {keys_move}. {keys_confirm} picks, and {key_back} goes back. {key_hint} gives a hint; {key_previous} and {key_next} choose a booster. You can change them all in the settings."
    vi: "Di chuyển bằng {keys_move}. {keys_confirm} để chọn, {key_back} để quay lại. {key_hint} để xem gợi ý; {key_previous} và {key_next} để chọn vật phẩm. Bạn có thể đổi phím trong phần cài đặt."
  gamepad: {en: Gamepad, vi: Tay cầm}
  gamepad_text:
    en: "Move with {pad_move}. {pad_confirm} picks, {pad_back} goes back and {pad_pause} pauses. {pad_hint} gives a hint; {pad_previous} and {pad_next} choose a booster."
    vi: "Di chuyển bằng {pad_move}. {pad_confirm} để chọn, {pad_back} để quay lại, {pad_pause} để tạm dừng. {pad_hint} để xem gợi ý; {pad_previous} và {pad_next} để chọn vật phẩm."
  speech: {en: Playing by ear, vi: Chơi bằng tai}
  speech_text:
    en: "{key_speech} turns speech on and off. In any game, {key_read_status} then reads the goals, {key_read_row} the row and {key_read_column} the column. {key_next_move} and {key_previous_move} go through the moves, {key_make_move} makes the one just read, and {key_repeat} says the last words again."
    vi: "{key_speech} bật và tắt giọng đọc. Khi đó, trong mọi trò, {key_read_status} đọc mục tiêu, {key_read_row} đọc hàng và {key_read_column} đọc cột. {key_next_move} và {key_previous_move} lần lượt đọc các nước đi, {key_make_move} đi nước vừa đọc, còn {key_repeat} đọc lại lời vừa rồi."
