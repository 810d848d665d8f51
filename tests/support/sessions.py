"""Sessions with no window."""

import time

from game.content.reader.library import Library
from game.jobs import Jobs
from game.profile.store import SavedGame
from game.session.base import Services
from game.session.campaign import CampaignSession
from game.session.generated import ChefSession, DailyStageSession
from game.session.journey import JourneySession
from game.session.launch import Launch
from game.session.link import LinkSession
from game.session.scoops import ScoopsSession
from game.session.tray import TraySession
from game.session.twenty48 import Twenty48Session
from tests.support.records import record_of

SESSIONS = {
    kind.spec.name: kind
    for kind in (CampaignSession, ScoopsSession, LinkSession, TraySession, Twenty48Session)
}
_LIBRARY = Library()


def open_session(game, store, now=time.time, **launch):
    kind = {"journey": JourneySession, "chef": ChefSession, "daily_stage": DailyStageSession, **SESSIONS}[
        game
    ]
    session = kind(Services(store, _LIBRARY, Jobs(), now), Launch(**launch))
    session.begin()
    return session


def session_on(game, store, now=time.time, **about):
    """A session that plays this very game, which needs no file of its own."""
    name = record_of(game).game
    store.save_game(name, SavedGame(record_of(game), about))
    session = open_session(name, store, now)
    session.game = game
    return session
