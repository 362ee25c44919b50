"""Sound effects. Without a sound card everything here quietly does nothing."""

import pygame

from kitty.core.assets import ASSETS


class Sounds:
    def __init__(self) -> None:
        self.muted = False
        self.volume = 1.0
        self.works = False
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        try:
            pygame.mixer.init(44100, -16, 2, 1024)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(16)
        self.works = True

    def play(self, name: str, volume: float = 1.0) -> None:
        if self.muted or not self.works:
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")
        if channel := self._loaded[name].play():
            channel.set_volume(volume * self.volume)
