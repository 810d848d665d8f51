# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  swap:
    en: Swap two neighbours to line up three of a kind. Drag one, or pick both. Serve the dishes on the order!
    vi: Đổi chỗ hai ô kề nhau để xếp ba món giống nhau. Kéo một ô, hoặc chọn cả hai. Hãy dọn đủ món khách gọi!
  arena:
    en: "This is the training arena. Every special is laid out for you: swap two together and see!"
    vi: "Đây là sân tập. Mọi vật phẩm đã bày sẵn: hãy đổi chỗ hai vật phẩm với nhau xem sao!"
  scooter:
    en: Scooters block the way. Make a match right beside one and it drives off. They all have to go!
    vi: Xe máy đang chắn lối. Ghép món ngay sát bên để xe chạy đi. Phải dọn hết xe mới thắng!
  lamp:
    en: Dark lamps lie under the dishes. Clear a dish on one to light it. A shuttered lamp takes two clears.
    vi: Dưới các món là đèn chưa sáng. Dọn món nằm trên đèn để thắp nó. Đèn còn nắp che cần hai lần.
  steamer:
    en: Steamers block the way. A match beside a stack, or a blast, takes off one layer.
    vi: Xửng hấp đang chắn lối. Ghép món sát bên hoặc cho nổ để dỡ từng tầng một.
  wrap:
    en: A dish in banana leaf cannot move. Bring two more like it into line, and the leaf opens.
    vi: Món gói lá chuối không di chuyển được. Hãy xếp thêm hai món giống nó vào hàng để mở lá.
  hyacinth:
    en: Hyacinth spreads to its bud after every move, unless you remove a plant. Match beside one!
    vi: Sau mỗi lượt, lục bình lan tới chỗ có nụ, trừ khi bạn vớt được một cụm. Hãy ghép sát bên nó!
  tree:
    en: Each match beside the peach tree shakes down a red envelope. The tree never runs out.
    vi: Mỗi lần ghép sát cây đào, một bao lì xì rơi xuống. Cây không bao giờ hết lì xì.
  coconut:
    en: A coconut swaps and falls, but no match can crack it. Make a special, and catch it in the blast!
    vi: Trái dừa đổi chỗ và rơi được, nhưng ghép món thì không làm nó vỡ. Hãy tạo vật phẩm và cho nổ trúng nó!
  tiffin:
    en: Deliver the tiffin! Clear the dishes under it, until it drops out at the foot of its column.
    vi: Giao cà mèn nào! Dọn các món bên dưới để nó rơi xuống tận đáy cột.
  current:
    en: After each move, the water carries all that is on it one cell along. Plan one step ahead!
    vi: Sau mỗi lượt, dòng nước đưa mọi thứ trên nó trôi đi một ô. Hãy tính trước một bước!
  tap:
    en: "Here a special can also fire where it stands: pick it twice. That takes a move."
    vi: "Ở đây vật phẩm còn nổ được tại chỗ: hãy chọn nó hai lần. Việc này tốn một lượt."
  grand_combos:
    en: Two specials side by side! Swap them for a grand combination.
    vi: Hai vật phẩm kề nhau kìa! Đổi chỗ chúng để có đại kết hợp.
  row_popper:
    en: A Row Popper! Swap it with any neighbour to clear the row where it lands.
    vi: Pháo giấy ngang! Đổi nó với ô kề bất kỳ để dọn cả hàng nơi nó đến.
  column_popper:
    en: A Column Popper! Swap it with any neighbour to clear the column where it lands.
    vi: Pháo giấy dọc! Đổi nó với ô kề bất kỳ để dọn cả cột nơi nó đến.
  sticky_rice:
    en: Sticky Rice! Swap it with a dish to clear every dish of that kind.
    vi: Xôi ngũ sắc! Đổi nó với một món để dọn sạch món đó trên bàn.
  firecracker:
    en: A Firecracker! Swap it with any neighbour to blast the 3×3 where it lands.
    vi: Pháo đùng! Đổi nó với ô kề bất kỳ để nổ vùng 3×3 nơi nó đến.
  dragon_fly:
    en: "A Dragon Fly! Swap it with a dish: it takes that one, and flies off to take another like it."
    vi: "Chuồn chuồn! Đổi nó với một món: nó lấy món đó rồi bay đi lấy thêm một món cùng loại."
  booster_costs_gold:
    en: A booster helps, but a gold lantern is only for a win without one.
    vi: Vật phẩm tiếp sức rất có ích, nhưng chỉ ván thắng không dùng nó mới được đèn vàng.
  no_boosters:
    en: None left! Pause and press Boost to fill your belt.
    vi: Hết rồi! Hãy tạm dừng và nhấn Tiếp sức để nhận thêm.
  no_boosters_journey:
    en: None left! Stars open red envelopes, and those hold more.
    vi: Hết rồi! Gom sao để mở lì xì và nhận thêm nhé.
  hint_costs_gold:
    en: The bulb shows the best move, but a gold lantern is for a win without it. Press again to see it.
    vi: Bóng đèn chỉ nước đi tốt nhất, nhưng dùng nó thì không được đèn vàng. Nhấn lần nữa để xem.
  no_boosters_here: {en: This stage is played with no boosters., vi: Màn này chơi không có tiếp sức.}
