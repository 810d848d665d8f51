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
