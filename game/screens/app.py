"""Puts the parts together, and runs them a frame at a time."""

import time
from pathlib import Path

from game.content.reader.library import Library
from game.content.ui.controls import READING, Action
from game.content.ui.quality import QualityLevel
from game.content.ui.sound import SoundTuning
from game.flow.context import Context
from game.flow.router import NOTICES, Router
from game.jobs import Jobs
from game.profile.settings import Settings, load_settings
from game.profile.store import Store
from game.scene.audio import Audio
from game.scene.input.hardware import Hardware
from game.scene.input.intents import Command, Intent, PointerMoved
from game.scene.input.translator import Translator
from game.scene.kit import Kit
from game.scene.render.texture_cache import TextureCache
from game.scene.render.window import Window
from game.scene.viewport import Viewport
from game.screens.bake_worker import BakeWorker
from game.screens.frame_pacing import FRAME_SECONDS, LISTEN_SECONDS, Pacing
from game.screens.routes import make_screen
from game.screens.save_status import SaveWarning

_REPAINT_SECONDS = 20
"""A still picture is drawn again this often and at each change of focus, for a desktop that forgets it."""
_LONGEST_STEP = 0.25
"""After a stall, such as a sleeping laptop, the game takes up where it was."""
_WATCH_SECONDS = 0.15


class App:
    def __init__(
        self,
        window: Window,
        store: Store,
        *,
        settings: Settings | None = None,
        watch: bool = False,
        speak: bool = False,
        cache: Path | None = None,
        library: Library | None = None,
    ) -> None:
        """`cache` holds textures. A real window has it beside the save."""
        self.window = window
        settings = settings or load_settings(store)
        self._pacing = Pacing(window.renderer if window.on_screen else "")
        self.cache = cache = cache or (store.folder / "cache" if window.on_screen else None)
        self._texture_cache = TextureCache(cache)
        self.library = library or Library()
        audio = Audio(self.library.tuning(SoundTuning), silent=not window.on_screen)
        self.kit = kit = Kit(window, self.library, audio, settings, self._texture_cache)
        self.router: Router = Router(kit, lambda route, **given: make_screen(self.context, route, **given))
        if cache and window.on_screen:  # A picture that is taken with no display must be sharp at once.
            self.router.add(BakeWorker(kit, cache))
        self.translator = Translator(kit)
        self.translator.takes_text = self._takes_text
        hardware = Hardware(window.on_screen, self.translator)
        self.context = Context(kit, self.router, store, settings, self.translator, hardware, Jobs(), watch)
        if speak or (settings.speech and window.on_screen):
            self.context.narrator.turn_on()
        self.context.apply_settings()
        self.router.add(SaveWarning(self.context), layer=NOTICES)
        self.has_focus = True
        self._window_had_focus = False
        self._choose_quality()
        self._refit()
        self.router.listen(self.translator.intent_emitted, self._handle)
        self.router.listen(kit.rumble_requested, self._rumble)
        if watch:
            self._poll_files()

    def run(self) -> None:
        pacing = self._pacing
        start = last = last_drawn = time.perf_counter()
        while self.window.is_open and not self.context.quitting:
            self.step(min(start - last, _LONGEST_STEP))
            changed = self.window.has_changed
            if changed or start - last_drawn > _REPAINT_SECONDS:
                self.window.draw()
                last_drawn = start
                pacing.note_frame(time.perf_counter() - start)
            else:
                self.window.poll_events()
            quiet_for = self.kit.clock.now - self.kit.clock.woken_at
            frame = pacing.frame_seconds(drawn=changed, has_focus=self.has_focus, quiet_for=quiet_for)
            is_woken = self._sleep_until(start + frame)
            last, start = start, time.perf_counter()
            if is_woken:  # Idle time must not count toward the animation's first step.
                self._advance(min(max(start - last - FRAME_SECONDS, 0), _LONGEST_STEP))
                last = start - FRAME_SECONDS

    def step(self, seconds: float) -> None:
        """All of a frame but the drawing."""
        kit, context = self.kit, self.context
        if self.window.size != kit.viewport.pixels:
            self._refit()
        self._choose_quality()
        if seconds:  # The first frame does not wait for the devices.
            context.hardware.poll(seconds, has_focus=self.has_focus)
        # After the input, or keys from before a loss of focus would lose their modifiers.
        if self.window.has_focus != self._window_had_focus:
            self._window_had_focus = self.window.has_focus
            self.set_focus(self._window_had_focus)
        context.jobs.update()
        context.background_jobs.update()
        self._advance(seconds)
        context.narrator.update(seconds)

    def set_focus(self, has_focus: bool) -> None:
        if has_focus != self.has_focus:
            self.has_focus = has_focus
            self.window.invalidate()
            if not has_focus:
                self.translator.forget_held()
            for screen in self.router.screens[:]:
                screen.window_focus_changed(has_focus)

    def close(self) -> None:
        self.router.remove()
        self.context.jobs.close()
        self.context.background_jobs.close()
        self.context.store.close()
        self.kit.audio.close()
        self.kit.renderer.atlas.close()
        self._texture_cache.prune()
        self.window.close()

    def _advance(self, seconds: float) -> None:
        kit = self.kit
        kit.clock.tick(seconds)
        kit.lighting.update(seconds, kit.theme.light, reduced_motion=kit.reduced_motion or not self.has_focus)
        kit.audio.update(seconds)

    def _sleep_until(self, end: float) -> bool:
        """While the window has the focus, input cuts the sleep short. Returns True if it did."""
        while self.has_focus and end - time.perf_counter() > LISTEN_SECONDS:
            time.sleep(LISTEN_SECONDS)
            self.window.poll_events()
            if self.context.hardware.has_input():
                return True
        time.sleep(max(end - time.perf_counter(), 0))
        return False

    def _handle(self, intent: Intent) -> None:
        self.kit.clock.wake()
        # Without a window manager, a window is used without ever being told that it has the focus.
        if not isinstance(intent, PointerMoved):
            self.set_focus(True)
        narrator = self.context.narrator
        narrator.hear(intent)
        if intent == Command(Action.SPEECH):
            self.context.set_speech(not narrator.is_on)
        elif intent == Command(Action.FULLSCREEN):
            self.context.change_settings(fullscreen=not self.context.settings.fullscreen)
        elif narrator.is_on or not (isinstance(intent, Command) and intent.action in READING):
            self.router.handle(intent)

    def _takes_text(self) -> bool:
        control = self.router.top.focus.current if self.router.screens else None
        return control is not None and control.TAKES_TEXT

    def _rumble(self, strength: float) -> None:
        if self.context.settings.rumble:
            self.context.hardware.rumble(strength)

    def _choose_quality(self) -> None:
        chosen = self.context.settings.quality
        is_low = self._pacing.is_slow if chosen == "auto" else chosen == "low"
        quality: QualityLevel = "low" if is_low else "high"
        if quality != self.kit.quality_level:
            self.kit.quality_level = quality
            self.router.arrange()

    def _refit(self) -> None:
        viewport = self.kit.viewport = Viewport(self.window.size)
        self.window.frame_view(viewport.visible.width, viewport.visible.height)
        self.kit.renderer.atlas.clear()
        self.router.arrange()

    def _poll_files(self) -> None:
        self.router.after("watch", _WATCH_SECONDS, self._poll_files)
        if changed := self.library.refresh():
            faults = self.library.faults
            self.router.notices.pin("\n".join(map(str, faults)))
            if reloaded := [path for path in changed if str(path) not in {fault.file for fault in faults}]:
                self.kit.audio.retune(self.library.tuning(SoundTuning))
                self.router.files_changed(reloaded)
