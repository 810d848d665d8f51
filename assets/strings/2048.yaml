# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  name: {en: "2048", vi: "2048"}
  tagline:
    en: Slide paper lanterns together until they light up the night.
    vi: Trượt và ghép đèn giấy cho tới khi đêm bừng sáng.
  option_level: {en: Board, vi: Bàn chơi}
  replay: {en: Replay, vi: Xem lại}
  instruction:
    en: Join the numbers and get to the {goal} tile!
    vi: Ghép các số để có chiếc đèn {goal}!
  onward:
    en: You made {goal}. Can you reach {next}?
    vi: Bạn đã có {goal}. Thử lên {next} nhé?
  best_assisted: {en: Best with help, vi: Kỷ lục có trợ giúp}
  points: {en: "+{points}", vi: "+{points}"}
  new_game: {en: New Game, vi: Ván mới}
  sizes: {en: Board size, vi: Cỡ bàn}
  medal_goal: {en: "Make {tile}", vi: "Ghép được {tile}"}
  gold_goal: {en: "Make {tile} with no undo or hint", vi: "Ghép được {tile}, không cần trợ giúp"}

  lesson_slide:
    en: Swipe the board, or press a direction. Every lantern slides that way.
    vi: Vuốt trên bàn hoặc bấm một hướng. Mọi chiếc đèn sẽ trượt theo.
  lesson_line_up:
    en: Each slide brings a new lantern. Get two equal ones into a line.
    vi: Mỗi lần trượt có thêm một đèn. Hãy đưa hai đèn cùng số về một hàng.
  lesson_merge:
    en: Two equal lanterns are in line. Slide them together to merge them!
    vi: Hai đèn cùng số đã thẳng hàng. Trượt chúng vào nhau để ghép lại!
  lesson_corner:
    en: "Keep merging, up to {goal}. A tip: keep your largest in a corner."
    vi: "Cứ ghép tiếp tới {goal}. Mẹo nhỏ: giữ đèn lớn nhất ở một góc."

  up: {en: Slide up, vi: Trượt lên}
  down: {en: Slide down, vi: Trượt xuống}
  left: {en: Slide left, vi: Trượt sang trái}
  right: {en: Slide right, vi: Trượt sang phải}
  thinking: {en: Thinking…, vi: Đang nghĩ…}
  hint: {en: "Hint: {slide}", vi: "Gợi ý: {slide}"}

  slid:
    en: "{slide}. A new {value} at row {row}, column {column}."
    vi: "{slide}. Đèn {value} mới ở hàng {row}, cột {column}."
  merged:
    en: "{slide}: made {made}. A new {value} at row {row}, column {column}."
    vi: "{slide}: ghép được {made}. Đèn {value} mới ở hàng {row}, cột {column}."
  blocked: {en: "{slide}: nothing can move.", vi: "{slide}: không đèn nào đi được."}
  undone: {en: The last slide is taken back., vi: Đã rút lại nước vừa đi.}

  won: {en: You win!, vi: Bạn thắng rồi!}
  over: {en: Game over!, vi: Hết nước đi!}
  verdict: {en: "Score: {score}", vi: "Điểm: {score}"}
  verdict_best: {en: "Score: {score}. Your best yet!", vi: "Điểm: {score}. Kỷ lục mới!"}
  verdict_best_assisted:
    en: "Score: {score}. Your best with help!"
    vi: "Điểm: {score}. Kỷ lục mới khi có trợ giúp!"
  keep_going: {en: Keep going, vi: Chơi tiếp}
  again: {en: Try again, vi: Chơi lại}

  stake:
    en: This game will end, with a score of {score}. Your best score is kept.
    vi: Ván này sẽ kết thúc với {score} điểm. Kỷ lục của bạn vẫn được giữ.
