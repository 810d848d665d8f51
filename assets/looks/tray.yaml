# yaml-language-server: $schema=../schemas/looks.json
# Clear the Tray: jade lacquer and woven bamboo.
version: 1

surfaces:
  tray_panel:
    top: "#14504a"
    bottom: "#0a2630"
    rim: "#f2b852"
    rim_width: 7
    radius: 40
    pattern: 1
    shadow: "#000000c0"
    shadow_drop: 10
  tray_slot: &slot {top: "#04161add", bottom: "#0f3c40dd", rim: "#d99a48b0", rim_width: 3, radius: 24}
  tray_short: {<<: *slot, top: "#4a0c10", bottom: "#8c2018", rim: "#ffb090", rim_width: 4}
  tray_reached: {<<: *slot, top: "#8a5410", bottom: "#553008", rim: "#ffe9a8", rim_width: 4}
  tray_done: &seal {top: "#2fbf8a", bottom: "#0a6e58", rim: "#ffd070", rim_width: 2.5, radius: 100, shine: 0.5, shadow: "#000000b0", shadow_drop: 2}
  tray_sign: {<<: *seal, top: "#38a8f0", bottom: "#1450a8", rim: "#ffffff"}
  tray_key: {<<: *seal, top: "#23897c", bottom: "#0c4a4c", rim_width: 4, radius: 34, shine: 0.8, shadow_drop: 6}

marks:
  tray_chute: {top: "#fff0c020", bottom: "#fff0c038", radius: 15}

texts:
  tray_count: {size: 44, colour: "#fffbe8", outline: "#04161a"}
  tray_note: {size: 30, colour: "#4a1c12"}

boards:
  tray: {frame: "#e8b860", binding: "#8a3a1c", grout: "#261808", cell: "#4c3818"}
