# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  name: {en: Clear the Tray, vi: Dọn Mâm}
  tagline:
    en: No clock and no refills. Every tray can be cleared to the last bite.
    vi: Không tính giờ, không thêm món. Mâm nào cũng có cách dọn sạch.
  option_level: {en: Tray, vi: Mâm}
  option_free_swaps: {en: Free swaps, vi: Đổi tự do}
  level: {en: "{name} {size}", vi: "{name} {size}"}

  left: {en: Left, vi: Còn lại}
  spares: {en: Spares, vi: Món dự trữ}
  buy: {en: Buy, vi: Mua}
  restart: {en: Start over, vi: Chơi lại từ đầu}
  give_up: {en: Give up, vi: Bỏ cuộc}
  deal_number: {en: "Deal {number}", vi: "Ván {number}"}
  type_deal: {en: Type in a deal, vi: Nhập số ván}
  no_rewards: {en: Free swaps earn no coins or medals., vi: Đổi tự do không có xu hay huy chương.}
  rung: {en: "Under {count} left", vi: "Còn dưới {count}"}
  top_rung: {en: None left, vi: Sạch mâm}

  # Puzzles
  book_puzzles: {en: Puzzle book, vi: Sách giải đố}
  puzzle: {en: Puzzle, vi: Câu đố}
  puzzle_number: {en: "Puzzle {number}/{count}", vi: "Câu đố {number}/{count}"}
  open_book: {en: Choose a puzzle, vi: Chọn câu đố}

  # The first game
  lesson_swap:
    en: Swap these two neighbours to line up three alike.
    vi: Đổi chỗ hai món cạnh nhau này để xếp ba món giống nhau thành hàng.
  lesson_no_refill:
    en: Nothing refills! The aim is an empty tray. Make another line.
    vi: Không có món mới đâu! Mục tiêu là dọn sạch mâm. Xếp thêm một hàng nữa nhé.
  lesson_counts:
    en: Mind the counts. If only one or two of a food are left, they are stuck, so undo. Your turn!
    vi: Để ý số món nhé. Loại nào chỉ còn một hai món là kẹt, hãy đi lại. Đến lượt bạn!

  # The note
  welcome:
    en: Swap two neighbours to line up three. Nothing refills, so take your time. You can always undo.
    vi: Đổi chỗ hai món cạnh nhau để xếp thành hàng ba. Không có món mới, nên cứ thong thả. Lúc nào cũng đi lại được.
  no_moves:
    en: No moves left. You can undo, buy a spare or give up.
    vi: Hết nước đi. Bạn có thể đi lại, mua món dự trữ hoặc bỏ cuộc.
  no_swaps:
    en: No swaps left. You can drop a spare, undo or give up.
    vi: Hết nước đổi. Bạn có thể thả món dự trữ, đi lại hoặc bỏ cuộc.
  short:
    en: "{food}: too few are left for a line. Only a spare can clear them."
    vi: "{food}: còn quá ít, không đủ một hàng. Phải có món dự trữ mới dọn được."
  thinking: {en: Looking for a way…, vi: Đang tìm cách…}
  hint_across:
    en: "Swap {first}, in row {row} and column {column}, with {second} on its right."
    vi: "Đổi {first} ở hàng {row}, cột {column} với {second} bên phải."
  hint_down:
    en: "Swap {first}, in row {row} and column {column}, with {second} below it."
    vi: "Đổi {first} ở hàng {row}, cột {column} với {second} bên dưới."
  hint_drop:
    en: "Drop your spare {food} into column {column}."
    vi: "Thả {food} dự trữ vào cột {column}."
  lost:
    en: It can't be cleared from here without buying a spare.
    vi: Từ đây không dọn sạch được nếu không mua thêm món.
  lost_by_matching:
    en: No run of matches clears it from here.
    vi: Từ đây, ghép hàng kiểu nào cũng không dọn sạch.
  not_found:
    en: No way found in time, though there may be one.
    vi: Chưa kịp tìm ra cách, nhưng có thể vẫn còn.
  back_one: {en: There is a sure way one move back., vi: Lùi một nước thì chắc chắn có cách.}
  back_many: {en: "There is a sure way {count} moves back.", vi: "Lùi {count} nước thì chắc chắn có cách."}
  collect: {en: "Finish: +{count}", vi: "Nhận {count} xu"}
  stake:
    en: This game will end with {count} left, and pay any coins that it has earned. Unused spares will vanish.
    vi: Ván này sẽ kết thúc khi còn {count} món, và bạn nhận số xu đã đạt. Món dự trữ chưa dùng sẽ mất.
  go_back: {en: Go back, vi: Lùi lại}

  # Captions
  empty: {en: Empty, vi: Ô trống}
  no_line: {en: That swap makes no line., vi: Đổi vậy không thành hàng.}
  alike: {en: Those two are alike., vi: Hai món này giống nhau.}
  cleared: {en: "{count} cleared.", vi: "Đã dọn {count} món."}
  earned: {en: "Spare earned: {food}.", vi: "Được thêm {food} dự trữ."}
  bought: {en: "Spare bought: {food}.", vi: "Đã mua {food} dự trữ."}
  choose_column: {en: "Choose a column for {food}.", vi: "Chọn cột để thả {food}."}
  column_full: {en: That column is full., vi: Cột này đầy rồi.}
  dropped: {en: "{food} dropped into column {column}.", vi: "Đã thả {food} vào cột {column}."}
  undone: {en: "Back to {count} left.", vi: "Trở lại lúc còn {count} món."}
  spotless: {en: Spotless!, vi: Sạch bong!}

  # The keypad
  deal_title: {en: Deal number, vi: Số ván}
  deal_advice:
    en: The same number on the same tray always deals the same food. Type one to retry it, or to play a friend's.
    vi: Cùng số ván, cùng cỡ mâm thì món bày y hệt. Hãy nhập số để chơi lại, hoặc thử ván của bạn bè.
  clear: {en: Clear, vi: Xóa hết}
  erase: {en: Erase, vi: Xóa}
  any_deal: {en: Any deal, vi: Ván bất kỳ}

  # The shop
  shop_title: {en: Buy a spare, vi: Mua món dự trữ}
  price: {en: "Coins for each: {price}", vi: "Giá mỗi món: {price} xu"}
  shop_advice:
    en: It stays in your rack until you drop it or the game ends. Undo does not sell it back.
    vi: Món nằm trên kệ cho tới khi bạn thả hoặc hết ván. Đi lại không hoàn xu.
  too_few_coins:
    en: You have too few coins. End a game with little left to earn some. A line of four earns a spare for nothing.
    vi: Bạn chưa đủ xu. Kết thúc ván khi còn ít món để được thưởng. Xếp hàng bốn thì được món dự trữ miễn phí.

  # The result
  won: {en: Tray cleared!, vi: Sạch mâm rồi!}
  given_up: {en: Leftovers, vi: Tạm buông đũa}
  none_left: {en: Not a crumb, vi: Không sót miếng nào}
  left_over: {en: "{count} left", vi: "Còn {count}"}
  record_clear: {en: Cleared, vi: Sạch}
  summary:
    en: "{level}, deal {number}."
    vi: "{level}, ván {number}."
  puzzle_summary: {en: "{level}", vi: "{level}"}
  one_move: {en: 1 move, vi: 1 nước}
  many_moves: {en: "{count} moves", vi: "{count} nước"}
  one_hint: {en: 1 hint, vi: 1 gợi ý}
  many_hints: {en: "{count} hints", vi: "{count} gợi ý"}
  one_undo: {en: 1 undo, vi: 1 lần đi lại}
  many_undos: {en: "{count} undos", vi: "{count} lần đi lại"}
  one_purchase: {en: 1 spare bought, vi: mua 1 món}
  many_purchases: {en: "{count} spares bought", vi: "mua {count} món"}
  record_help: {en: "Help ×{count}", vi: "Trợ giúp ×{count}"}
  record_no_help: {en: No help, vi: Tự lực}
  goal_bronze: {en: Clear the tray, vi: Dọn sạch mâm}
  goal_silver: {en: No hint or bought spare, vi: "Không gợi ý, không mua món"}
  goal_gold: {en: "No hint, undo or bought spare", vi: "Không gợi ý, đi lại hay mua món"}
  puzzle_paid: {en: This puzzle has already paid., vi: Câu đố này đã thưởng xu rồi.}
  only_empty_pays: {en: Only an empty tray earns coins here., vi: Phải dọn sạch mâm mới được thưởng xu.}
  tally: {en: "Deals cleared: {count}.", vi: "Số ván đã dọn sạch: {count}."}
  won_coin: {en: "You earn 1 coin, and have {total}.", vi: "Bạn được 1 xu, hiện có {total} xu."}
  won_coins: {en: "You earn {count} coins, and have {total}.", vi: "Bạn được {count} xu, hiện có {total} xu."}
  already_paid: {en: This deal has already paid for that., vi: Ván này đã thưởng cho kết quả đó rồi.}
  too_many_left: {en: "Leave fewer than {count} to earn coins.", vi: "Còn dưới {count} món mới được thưởng xu."}
  new_deal: {en: New deal, vi: Ván mới}
  same_deal: {en: Same deal, vi: Vẫn ván này}
