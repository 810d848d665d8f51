# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  new: {en: New stage, vi: Màn mới}
  open: {en: Open or copy a stage, vi: Mở hoặc chép một màn}
  save: {en: Save, vi: Lưu}
  save_copy: {en: Save a copy, vi: Lưu bản sao}
  revert: {en: Discard the unsaved changes, vi: Bỏ các thay đổi chưa lưu}
  share: {en: Copy its share code, vi: Sao chép mã chia sẻ}
  paste: {en: Paste a code, vi: Dán mã}
  surprise: {en: Surprise me, vi: Tạo màn bất ngờ}
  packs: {en: Packs, vi: Bộ màn chơi}
  to_pack: {en: Back to the pack, vi: Về bộ màn chơi}
  saved: {en: "{name}  ·  {file}", vi: "{name}  ·  {file}"}
  unsaved: {en: "{name}  ·  not saved", vi: "{name}  ·  chưa lưu"}
  wrote: {en: "Saved as {path}", vi: "Đã lưu thành {path}"}
  inventing:
    en: "A new stage is being made, and bots are trying it…"
    vi: Đang tạo một màn mới và cho máy chơi thử…
  cancel: {en: Cancel, vi: Hủy}
  brush_eraser: {en: Eraser, vi: Cục tẩy}
  brush_void: {en: No cell, vi: Bỏ ô}
  brush_cell: {en: Random food, vi: Món ngẫu nhiên}
  brush_wrap: {en: Banana-leaf wrap, vi: Lá chuối gói}
  brush_lamp: {en: Lamp, vi: Đèn sàn}
  brush_lamp_2: {en: Shuttered lamp, vi: Đèn có nắp che}
  brush_current: {en: Current, vi: Dòng nước}
  fills: {en: Fill an area, vi: Tô cả vùng}
  mirrors_across: {en: Mirror left and right, vi: Đối xứng trái phải}
  mirrors_down: {en: Mirror top and bottom, vi: Đối xứng trên dưới}
  shows_heat:
    en: "Heat map: blue clears seldom, yellow often"
    vi: "Bản đồ nhiệt: ô xanh ít được ăn, ô vàng hay được ăn"
  rows: {en: Rows, vi: Hàng}
  columns: {en: Columns, vi: Cột}
  moves: {en: Moves, vi: Số lượt}
  label: {en: Label, vi: Độ khó}
  goals: {en: Goals, vi: Mục tiêu}
  details: {en: Details, vi: Chi tiết}
  lesson: {en: Lesson, vi: Bài học}
  tune: {en: Tune, vi: Cân chỉnh}
  watch_win: {en: A win, vi: Ván thắng}
  watch_loss: {en: A loss, vi: Ván thua}
  play: {en: Play, vi: Chơi thử}
  advice:
    en: "Click or drag to paint, and paint a thing again to remove it. The faint foods are dealt at random."
    vi: "Bấm hoặc kéo để vẽ, vẽ lại lần nữa để xóa. Các món mờ sẽ được chia ngẫu nhiên."
  advice_current:
    en: "Drag the way that the water flows. A click turns an arrow, and the eraser removes it."
    vi: "Kéo theo chiều nước chảy. Bấm để xoay mũi tên, dùng cục tẩy để xóa."
  next_fault: {en: Next fault, vi: Lỗi tiếp theo}
  measuring: {en: The bot is playing…, vi: Máy đang chơi thử…}
  mend_first: {en: Mend the faults first., vi: Hãy sửa lỗi trước đã.}
  in_band: {en: "On target: {low}–{high}%", vi: "Đúng mức: {low}–{high}%"}
  too_easy: {en: "Too easy: aim for {low}–{high}%", vi: "Dễ quá: nên là {low}–{high}%"}
  too_hard: {en: "Too hard: aim for {low}–{high}%", vi: "Khó quá: nên là {low}–{high}%"}
  sample: {en: "The bot's wins in {games} games ({interval})", vi: "Máy thắng, qua {games} ván ({interval})"}
  change: {en: "{points} since\nthe last edit", vi: "{points} so với\nlần sửa trước"}
  cause: {en: "{cause}: {share}%", vi: "{cause}: {share}%"}
  short_of: {en: "Short of {goal}", vi: "Thiếu {goal}"}
  scooters_left: {en: Scooters left, vi: Còn xe máy}
  dead_board: {en: No move at all, vi: Hết nước đi}
  overrun: {en: Overgrown, vi: Lục bình phủ kín}
  never_lost: {en: No game was lost., vi: Chưa thua ván nào.}
  name: {en: Name, vi: Tên}
  in_en: {en: "In English, if it differs", vi: "Tiếng Anh, nếu khác"}
  in_vi: {en: "In Vietnamese, if it differs", vi: "Tiếng Việt, nếu khác"}
  notes: {en: "Notes, which players never see", vi: "Ghi chú, người chơi không thấy"}
  none: {en: "None", vi: Không}
  all: {en: "All", vi: Tất cả}
  two_stars: {en: Moves left for 2 stars, vi: Lượt dư để được 2 sao}
  three_stars: {en: Moves left for 3 stars, vi: Lượt dư để được 3 sao}
  seed: {en: Fixed deal (seed), vi: Chia cố định (seed)}
  grand_combos: {en: "Grand combinations, and tap to fire", vi: "Đại liên hoàn, chạm để nổ"}
  festival_combos: {en: Festival combinations, vi: Liên hoàn lễ hội}
  specials_clear_scooters: {en: Blasts remove scooters, vi: Pháo nổ dẹp được xe máy}
  allow_initial_matches: {en: The deal may hold matches, vi: Chia bàn có thể sẵn bộ ba}
  arena: {en: Training arena, vi: Sân tập}
  goals_and_foods: {en: Goals and foods, vi: Mục tiêu và món ăn}
  to_collect: {en: Foods to collect, vi: Món cần thu thập}
  to_clear: {en: Obstacles to clear, vi: Chướng ngại cần dọn}
  how_often: {en: How often each is drawn, vi: Tần suất của mỗi món}
  step: {en: "Step {number}", vi: "Bước {number}"}
  says: {en: What the cat says, vi: Lời của mèo}
  scripted_move: {en: The move that the hand shows, vi: Nước đi mà bàn tay chỉ}
  remove_step: {en: Remove this step, vi: Xóa bước này}
  lesson_advice:
    en: "A text alone is a lesson. To go on to another step, give this one a move. Only moves that every deal allows are offered, so paint their foods on the board first."
    vi: "Chỉ một câu cũng thành bài học. Muốn thêm bước nữa, hãy chọn nước đi cho bước này. Danh sách chỉ gồm những nước luôn đi được dù chia thế nào, nên hãy vẽ sẵn các món ấy lên bàn."
  move_right: {en: "Row {row}, column {column}: right", vi: "Hàng {row}, cột {column}: sang phải"}
  move_left: {en: "Row {row}, column {column}: left", vi: "Hàng {row}, cột {column}: sang trái"}
  move_down: {en: "Row {row}, column {column}: down", vi: "Hàng {row}, cột {column}: xuống"}
  move_up: {en: "Row {row}, column {column}: up", vi: "Hàng {row}, cột {column}: lên"}
  move_tap: {en: "Row {row}, column {column}: tap", vi: "Hàng {row}, cột {column}: chạm"}
  aim:
    en: "The aim is for the bot to win {rate}%, the middle of the label {label}."
    vi: "Mục tiêu là máy thắng {rate}%, mức giữa của độ khó {label}."
  lever: {en: What to change, vi: Thay đổi gì}
  lever_moves: {en: Moves, vi: Số lượt}
  lever_weights: {en: Foods, vi: Tần suất món}
  lever_goals: {en: Goals, vi: Mục tiêu}
  set_stars: {en: Set the stars too, vi: Đặt luôn mốc sao}
  tuning: {en: "Trying changes… {games} games so far", vi: "Đang thử các thay đổi… đã chơi {games} ván"}
  cannot_tune:
    en: "There is no proposal: {cause}. Try changing something else."
    vi: "Không có đề xuất: {cause}. Hãy thử thay đổi thứ khác."
  change_moves: {en: "Moves: from {old} to {new}", vi: "Số lượt: từ {old} thành {new}"}
  change_stars: {en: "Stars: from {old} to {new}", vi: "Mốc sao: từ {old} thành {new}"}
  change_goal: {en: "Goal {piece}: from {old} to {new}", vi: "Mục tiêu {piece}: từ {old} thành {new}"}
  change_weight: {en: "{piece}: from {old} to {new}", vi: "{piece}: từ {old} thành {new}"}
  change_rate:
    en: "The bot won {old}%, and then wins {new}%."
    vi: "Máy đang thắng {old}%, sau đó sẽ thắng {new}%."
  no_change:
    en: "The bot wins {old}%, and no step comes nearer."
    vi: "Máy đang thắng {old}%, không thể chỉnh sát hơn."
  apply: {en: Apply, vi: Áp dụng}
  conflict: {en: The file has changed, vi: Tệp đã thay đổi}
  conflict_text:
    en: "Another program has changed {file} since you opened it."
    vi: "Một chương trình khác đã sửa {file} từ lúc tệp được mở ở đây."
  keep_both: {en: Save mine as a copy, vi: Lưu bản của tôi riêng}
  take_theirs: {en: Load the changed file, vi: Mở tệp đã sửa}
  overwrite: {en: Overwrite it with mine, vi: Ghi đè bằng bản của tôi}
  choose: {en: Choose a stage, vi: Chọn một màn}
  source: {en: From, vi: Lấy từ}
  drafts: {en: Unsaved drafts, vi: Bản nháp chưa lưu}
  examples: {en: Examples, vi: Màn mẫu}
  has_draft: {en: Not saved, vi: Chưa lưu}
  keys:
    en: "a b c d e f g h i j k l m n o p q r s t u v w x y z ă â đ ê ô ơ ư á à ả ã ạ 1 2 3 4 5 6 7 8 9 0 . , ! ? ' - :"
    vi: "a ă â b c d đ e ê g h i k l m n o ô ơ p q r s t u ư v x y á à ả ã ạ f j w z 1 2 3 4 5 6 7 8 9 0 . , ! ? ' - :"
  shift: {en: Capital letter, vi: Chữ hoa}
  space: {en: Space, vi: Dấu cách}
  backspace: {en: Delete, vi: Xóa}
  paste_text: {en: Paste, vi: Dán}
  done: {en: Done, vi: Xong}
  no_packs:
    en: "There are no packs yet. Put a folder or a zip of stages into your stages folder, paste a friend's code, or make a pack of your own."
    vi: "Chưa có bộ màn chơi nào. Hãy chép một thư mục hoặc tệp zip vào thư mục stages, dán mã của bạn bè, hoặc tự tạo một bộ."
  unusable: {en: Files that cannot be used, vi: Các tệp không dùng được}
  all_usable: {en: None. Every file can be used., vi: Không có. Tệp nào cũng dùng được.}
  new_pack: {en: New pack, vi: Tạo bộ mới}
  open_folder: {en: Open the folder, vi: Mở thư mục}
  pack_progress: {en: "Won: {won} of {count}", vi: "Đã thắng: {won}/{count}"}
  arrange: {en: Arrange, vi: Sắp xếp}
  my_pack: {en: My Pack, vi: Bộ Của Tôi}
  pack_name: {en: The pack's name, vi: Tên bộ màn chơi}
  chapter: {en: "Chapter {number}", vi: "Chương {number}"}
  chapter_name: {en: "The chapter's name, if not that of its place", vi: "Tên chương, nếu khác tên địa điểm"}
  place: {en: Place, vi: Địa điểm}
  night_market: {en: The night market, vi: Chợ đêm}
  add_chapter: {en: Add a chapter, vi: Thêm chương}
  remove_chapter: {en: "Remove this chapter, and keep its stages", vi: "Xóa chương này, vẫn giữ các màn"}
  empty_chapter: {en: This chapter has no stage yet., vi: Chương này chưa có màn nào.}
  add_stage: {en: Add a stage, vi: Thêm màn có sẵn}
  earlier: {en: Move it earlier, vi: Đưa lên trước}
  later: {en: Move it later, vi: Đưa xuống sau}
  edit: {en: Edit, vi: Sửa}
  remove: {en: Take it out of the pack, vi: Bỏ ra khỏi bộ}
  removed: {en: It is now among your own stages., vi: Màn ấy giờ nằm trong các màn tự tạo của bạn.}
  export: {en: Export, vi: Xuất zip}
  save_first:
    en: "This stage has unsaved changes. Edit it, and save or discard them first."
    vi: Màn này có thay đổi chưa lưu. Hãy mở ra rồi lưu hoặc bỏ các thay đổi ấy.
