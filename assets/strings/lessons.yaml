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
