"""Against a real Speech Dispatcher."""

import re
import time

import pytest

from game.profile.settings import load_settings
from game.scene.speech import Speech, SpeechError
from smoke_test.desktop import wait_for


def hear(service, ending, step):
    """All that has been said once a text ends so."""
    deadline = time.monotonic() + 60
    while not any(re.search(ending, text) for _, text in service.said()):
        assert time.monotonic() < deadline, service.said()
        step()
        time.sleep(0.01)
    return service.said()


def test_an_interruption_drops_all_that_the_service_has_queued(speech_service):
    speech = Speech()
    for text in ("Slowly, one", "Slowly, two", "Slowly, three"):
        speech.say(text)
    hear(speech_service, "one", lambda: speech.update(0, "en"))
    speech.interrupt()
    speech.say("New")
    # A stop is sent only once the service has gone on to its next text, however busy the machine is.
    for ending in ("two", "three", "New"):
        speech.update(1, "en")
        said = hear(speech_service, ending, lambda: None)
    assert said[-1] == ("english", "New")


def test_it_leaves_the_players_own_voice_only_for_another_language(speech_service):
    speech = Speech()
    speech.say("Phở, hàng 1")
    assert hear(speech_service, "1", lambda: speech.update(1, "vi")) == [("vietnamese", "Phở, hàng 1")]
    speech.say("Pho, row 2")
    assert hear(speech_service, "2", lambda: speech.update(1, "en"))[1] == ("english", "Pho, row 2")


def test_it_follows_a_restarted_service_and_reports_one_that_has_gone(speech_service):
    speech = Speech()
    speech_service.stop()
    speech_service.start()
    speech.say("Again")
    hear(speech_service, "Again", lambda: speech.update(1, "en"))
    speech_service.stop()
    speech.say("Lost")
    with pytest.raises(SpeechError, match="no_service"):
        speech.update(1, "en")


def test_a_stage_is_won_with_the_keyboard_and_what_was_said(open_game, speech_service):
    player = open_game((320, 180))
    player.show("menu")

    def press(key, ending):
        (speech_service.folder / "said").write_text("")
        player.tap(key)
        return " ".join(text for _, text in hear(speech_service, ending, lambda: player.wait(0.1, 0.1)))

    assert press("f2", "button").endswith("Pho Logic, menu. The Journey, button.")
    assert load_settings(player.context.store).speech
    press("enter", "Let's go, button")
    press("enter", "Kilometre Zero, button")
    press("enter", "Try row")
    said = ""
    while "To go" in said or not said:
        worths = []
        while not worths or not re.search(r"\b(\d+) of \1\.", said):
            said = press("n", r"\d+ of \d+\.")
            worths.append(int(found[1]) if (found := re.search(r"(\d+) for the goals", said)) else 0)
        for _ in range(len(worths) - 1 - worths.index(max(worths))):
            press("b", r"\d+ of \d+\.")
        said = press("m", r"To go|Delicious|Out of moves")
    assert "Delicious! Kilometre Zero." in said


@pytest.mark.parametrize("words", [("--speak",), ("play", "2048", "--speak")])
def test_the_flag_turns_it_on(desktop, speech_service, play_in_window, words):
    desktop.environment["SPEECHD_ADDRESS"] = speech_service.address
    play_in_window(*words)
    wait_for("speech", lambda: any(text.startswith("Speech on.") for _, text in speech_service.said()))
