"""The nodes that each screen's code looks for, by layout and type. A layout may move and restyle them."""

_GAME = {"group": "board", "panel": "caption_plate banner", "label": "caption banner_text", "button": "pause"}


def game_roles(**more: str) -> dict[str, str]:
    """What every game's layout has, and more."""
    return {kind: f"{_GAME.get(kind, '')} {more.get(kind, '')}" for kind in {*_GAME, *more}}


ROLES: dict[str, dict[str, str]] = {
    "menu": {
        "button": "continue play boost help settings language quit "
        "stall_scoops stall_link stall_tray stall_2048 daily chef workshop packs replays"
    },
    "menu_journey": {"button": "journey", "label": "stars"},
    "menu_market": {"panel": "next_piece", "label": "piece_heading piece_name piece_stars"},
    "map": {
        "backdrop": "backdrop",
        "group": "stage_1 stage_2 stage_3 stage_4 stage_5",
        "label": "place page",
        "button": "previous next home progress",
    },
    "journey_map": {
        "backdrop": "backdrop",
        "group": " ".join(f"stage_{number}" for number in range(1, 11)) + " envelope_meter envelope_gifts",
        "label": "place page stars envelope_text",
        "button": "previous next home finale",
    },
    "journey_arrival": {
        "backdrop": "backdrop",
        "group": "sky",
        "label": "chapter place about",
        "button": "go",
    },
    "journey_win": {
        "group": "prize gifts envelope_meter envelope_gifts",
        "panel": "envelope opened",
        "label": "stage verdict envelope_text",
        "button": "next retry map home export",
    },
    "journey_lose": {
        "group": "goals",
        "label": "title verdict advice",
        "button": "retry skip map home export",
    },
    "journey_offer": {"group": "goals", "label": "stock", "button": "accept decline"},
    "progress": {
        "group": "games cards",
        "label": "stars pack totals page",
        "button": "close export finale previous next",
    },
    "help": {"group": "pages", "label": "title", "button": "close previous next"},
    "settings": {
        "option": "language music music_volume effects effects_volume fullscreen reduced_motion "
        "animation_speed text_scale badges captions speech hints rumble quality",
        "button": "close keys lessons",
    },
    "keys": {"group": "actions", "label": "advice", "button": "close reset"},
    "pause": {"button": "resume restart options boost help settings export leave"},
    "win": {"group": "prize", "label": "stage verdict", "button": "next retry map home export"},
    "lose": {"group": "goals", "label": "title verdict", "button": "retry map home export boost"},
    "stall_front": {
        "group": "prize options medals bests",
        "label": "title tagline",
        "button": "start levels progress help close",
    },
    "stall_levels": {"group": "cards", "label": "title totals page", "button": "close previous next"},
    "stall_result": {
        "group": "prize medals bests choices",
        "label": "title headline details award",
        "button": "options home export",
    },
    "replay_bar": {
        "panel": "sheet",
        "group": "meter",
        "label": "position",
        "button": "back play stop step speed",
    },
    "replays": {"group": "cards", "label": "nothing folder page", "button": "close previous next"},
    "editor": {
        "group": "board palette gauge goal_chips fills mirrors_across mirrors_down shows_heat",
        "panel": "faults",
        "label": "brush fault rate change verdict sample causes",
        "option": "rows columns moves difficulty",
        "button": "home to_pack new open save save_copy revert share paste surprise packs undo redo title "
        "next_fault goals details lesson tune watch_win watch_loss play",
    },
    "editor_details": {"group": "name name_other notes options", "button": "close"},
    "editor_goals": {"group": "goals obstacles foods", "button": "close"},
    "editor_lesson": {
        "group": "text text_other",
        "label": "step",
        "option": "move",
        "button": "close previous next remove",
    },
    "editor_tune": {"label": "aim proposal", "option": "lever stars", "button": "close apply"},
    "editor_conflict": {"label": "cause", "button": "keep_both take_theirs overwrite close"},
    "editor_stages": {"group": "cards", "label": "page", "option": "source", "button": "close previous next"},
    "editor_keyboard": {"group": "text keys", "button": "shift space backspace paste done"},
    "packs": {
        "group": "cards faults",
        "label": "page empty no_faults",
        "button": "home previous next new paste folder workshop",
    },
    "pack_editor": {
        "backdrop": "backdrop",
        "group": "cards name name_other chapter_name chapter_name_other",
        "label": "page chapter empty",
        "option": "place",
        "button": "home previous next add_chapter remove_chapter add_stage new_stage "
        "earlier later edit remove export play",
    },
    "waiting": {"button": "cancel"},
    "generated_end": {
        "group": "prize goals",
        "label": "title stage verdict",
        "button": "next retry workshop share home export",
    },
    "chef_front": {
        "group": "last picture obstacles",
        "label": "wins last_name",
        "option": "difficulty",
        "button": "resume serve workshop share close",
    },
    "daily": {
        "group": "calendar challenges",
        "label": "month date stars",
        "button": "home previous next today copy",
    },
    "question": {"label": "stake", "button": "stay end"},
    "save_warning": {"label": "cause"},
    "save_in_use": {"button": "quit"},
    "finale": {"group": "sky", "label": "totals", "button": "map home"},
}
