"""A player who only listens."""


class Transcript:
    """Stands in for `Speech`. An interruption is written down as None."""

    is_busy = False

    def __init__(self):
        self.lines = []

    def say(self, text):
        self.lines.append(text)

    def interrupt(self):
        self.lines.append(None)

    def update(self, seconds, language):
        pass


class Listener:
    def __init__(self, player):
        self.player, self.transcript = player, Transcript()
        player.context.narrator.connect = lambda: self.transcript
        player.context.set_speech(True)

    def heard(self):
        """Since the last call, once the screen has come to rest."""
        self.player.wait()
        self.player.settle()
        self.player.wait()
        lines, self.transcript.lines = self.transcript.lines, []
        return " ".join(filter(None, lines))

    def press(self, *keys):
        self.heard()
        for key in keys:
            self.player.tap(key)
            self.player.wait()
        return self.heard()
