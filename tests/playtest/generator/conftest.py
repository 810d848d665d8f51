import pytest

from game.playtest.generator.search import shipped_sources


@pytest.fixture
def sources_with():
    """The shipped files, with some numbers of generator.yaml changed: `effort={"layouts": 3}`."""

    def changed(**sections):
        sources = shipped_sources()
        update = {
            name: getattr(sources.tuning, name).model_copy(update=new) for name, new in sections.items()
        }
        return sources._replace(tuning=sources.tuning.model_copy(update=update))

    return changed
