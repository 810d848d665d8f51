# yaml-language-server: $schema=../schemas/strings.json
version: 1
strings:
  about:
    en: The same five challenges for everyone. Past days stay open.
    vi: Năm thử thách giống nhau cho mọi người. Ngày đã qua vẫn chơi được.
  today: {en: Today, vi: Hôm nay}
  stage: {en: Stage of the day, vi: Màn của ngày}
  win: {en: "Win it · {label}", vi: "Hãy thắng · {label}"}
  medal: {en: Earn a medal, vi: Hãy giành huy chương}
  goal: {en: "The day's challenge: {goal}", vi: "Thử thách trong ngày: {goal}"}
  back: {en: To the calendar, vi: Về tờ lịch}
  done: {en: Done, vi: Đã xong}
  copy: {en: Copy my result, vi: Sao chép kết quả}
  copied: {en: Your result is on the clipboard., vi: Đã sao chép kết quả của bạn.}
  result:
    en: "Pho Logic, the market of {date}: {done} of {count}"
    vi: "Pho Logic, phiên chợ {date}: {done}/{count}"
  date: {en: "{day} {month} {year}", vi: "Ngày {day} {month}, {year}"}
  month: {en: "{month} {year}", vi: "Chợ {month}, {year}"}
  month_1: {en: January, vi: tháng 1}
  month_2: {en: February, vi: tháng 2}
  month_3: {en: March, vi: tháng 3}
  month_4: {en: April, vi: tháng 4}
  month_5: {en: May, vi: tháng 5}
  month_6: {en: June, vi: tháng 6}
  month_7: {en: July, vi: tháng 7}
  month_8: {en: August, vi: tháng 8}
  month_9: {en: September, vi: tháng 9}
  month_10: {en: October, vi: tháng 10}
  month_11: {en: November, vi: tháng 11}
  month_12: {en: December, vi: tháng 12}
  weekday_0: {en: Mon, vi: T2}
  weekday_1: {en: Tue, vi: T3}
  weekday_2: {en: Wed, vi: T4}
  weekday_3: {en: Thu, vi: T5}
  weekday_4: {en: Fri, vi: T6}
  weekday_5: {en: Sat, vi: T7}
  weekday_6: {en: Sun, vi: CN}
