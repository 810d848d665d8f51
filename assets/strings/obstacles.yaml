# yaml-language-server: $schema=../schemas/strings.json
# Captions: NAME_hit for the hits of one pass, and NAME_acts for what an obstacle does by itself.
version: 1
strings:
  scooter_hit: {en: "Scooters gone: {count}.", vi: "{count} xe máy rời đi."}
  lamp_hit: {en: "Lamps brighter: {count}.", vi: "{count} đèn sáng thêm."}
  steamer_hit: {en: "Steamers off: {count}.", vi: "Dỡ {count} tầng xửng."}
  wrap_hit: {en: "Wraps opened: {count}.", vi: "Mở {count} gói lá."}
  hyacinth_hit: {en: "Hyacinth gone: {count}.", vi: "Vớt {count} cụm lục bình."}
  tree_hit: {en: "Envelopes: {count}.", vi: "Được {count} bao lì xì."}
  coconut_hit: {en: "Coconuts cracked: {count}.", vi: "Đập {count} trái dừa."}
  hyacinth_acts: {en: The hyacinth spreads., vi: Lục bình lan thêm.}
  tiffin_acts: {en: Tiffin delivered., vi: Đã giao cà mèn.}
  current_acts: {en: The current moves on., vi: Dòng nước trôi đi một ô.}
