"""The menu's cards for the Journey and the campaign."""

import pytest

from game.content.games import STALLS
from game.content.ui.strings import LANGUAGES
from game.scene.widgets.label import Label
from game.session.launch import Launch
from tests.support.campaign_moves import make_a_move, open_stage
from tests.support.journey import MOVE, TWO_STARS, install_journey
from tests.support.stars import give_stars

DEVICES = ("mouse", "keyboard", "gamepad")
SHAPES = [(640, 360), (360, 640)]


@pytest.fixture
def stage(tmp_path, monkeypatch):
    return install_journey(tmp_path / "stages", monkeypatch, *[TWO_STARS] * 4)[1]


def texts_of(node):
    return [part.text for part in node.walk() if isinstance(part, Label)]


def leave_a_journey_game(player, stage):
    player.show("journey", launch=Launch(stage=stage))
    player.click(*MOVE)


def leave_a_campaign_game(player):
    open_stage(player, 7)
    make_a_move(player)


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("device", DEVICES)
def test_the_journeys_card_opens_its_map_or_the_game_that_waits(open_game, stage, device, size):
    player = open_game(size)
    assert texts_of(player.show("menu").nodes["journey"]) == ["The Journey", "0"]
    player.choose("journey", device)
    player.settle()
    assert player.screen.LAYOUT == "journey_map"

    leave_a_journey_game(player, stage)
    rows = player.screen.game.rows
    menu = player.show("menu")
    assert "Continue" in texts_of(menu.nodes["journey"])
    assert not menu.nodes["continue"].shown
    player.choose("journey", device)
    player.settle()
    assert (player.screen.session.stage_id, player.screen.game.rows) == ("journey/1", rows)


def test_the_focus_starts_on_the_journey_unless_only_the_campaign_waits(open_game, stage):
    player = open_game()

    def starts_on(name):
        menu = player.show("menu")
        return menu.focus.current is menu.nodes[name]

    assert starts_on("journey")
    leave_a_campaign_game(player)
    assert starts_on("continue")
    leave_a_journey_game(player, stage)
    assert starts_on("journey")


@pytest.mark.parametrize("size", SHAPES)
def test_the_campaigns_buttons_lie_on_its_card_and_all_fit_at_large_text(open_game, stage, size):
    player = open_game(size)
    leave_a_campaign_game(player)
    leave_a_journey_game(player, stage)
    give_stars(player.context.store, 300)
    menu = player.show("menu")
    card = menu.nodes["campaign"].bounds
    for name in ("campaign_name", "continue", "play", "boost"):
        x, y, width, height = menu.nodes[name].bounds
        assert card.contains((x - width / 2, y - height / 2))
        assert card.contains((x + width / 2, y + height / 2))
        player.steer_to(name if name != "campaign_name" else "journey", "gamepad")
    player.click("boost")
    player.wait()
    for language in LANGUAGES:
        player.context.change_settings(language=language, text_scale=max(player.kit.theme.text_scales))
        assert [node.text for node in menu.walk() if isinstance(node, Label) and node.overflows] == []
    assert texts_of(menu.nodes["journey"]) == ["Xuyên Việt", "Chơi tiếp", "300"]
    assert "Chiến dịch" in texts_of(menu.nodes["campaign"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_stalls_card_has_the_name_that_the_stall_gives_itself(open_game, language):
    player = open_game(language=language)
    menu = player.show("menu")
    for stall in STALLS:
        assert texts_of(menu.nodes[f"stall_{stall}"]) == [player.kit.phrase(f"{stall}.name")()]
