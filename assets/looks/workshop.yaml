# yaml-language-server: $schema=../schemas/looks.json
version: 1

surfaces:
  field: {top: "#0e040ef0", bottom: "#1e0c1ef0", rim: "#f2b85270", rim_width: 2, radius: 20}
  field_focus: {top: "#ffffff00", bottom: "#ffffff00", rim: "#ffffff", rim_width: 4, radius: 20}
  caret: {top: "#ffffff", bottom: "#ffffff", radius: 2}
  selection: {top: "#58a8ffa0", bottom: "#58a8ffa0", radius: 6}
  picked_brush: {top: "#a8601c", bottom: "#5c2a10", rim: "#fff0b0", rim_width: 5, radius: 26}
  today: {top: "#12060fdd", bottom: "#14503cdd", rim: "#60e8b0", rim_width: 4, radius: 26}

marks:
  void: {top: "#00000038", bottom: "#00000038", rim: "#ffffff38", rim_width: 1.5, radius: 15}
  fault: {top: "#ff302070", bottom: "#ff3020a0", rim: "#ff8070", rim_width: 5, radius: 15, shadow: "#ff2010c0", shadow_drop: 0}

texts:
  field_title: {size: 23, colour: "#e8c488"}
