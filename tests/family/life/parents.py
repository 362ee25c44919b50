"""Settings, bedtime, and the box being killed."""

import shutil
import tempfile
from pathlib import Path

import pygame
from hypothesis import strategies as st

from kitty.scenes.bedtime.night import NightScene
from tests.family.life.walker import DAY, HOUR, Walker, any_one, awake, pick, step

SETTINGS = [
    ("language", "fr"),
    ("language", "en"),
    ("voice", 0.0),
    ("voice", 1.0),
    ("speed", 1.8),
    ("reduced_motion", True),
    ("reduced_motion", False),
]


class Parents(Walker):
    @step(awake, code=st.sampled_from(["3317", "9999"]), is_lost=st.booleans())
    def choose_or_drop_a_code(self, code, is_lost):
        if self.model.code and is_lost:
            (self.folder / "reset-code").mkdir()
            self.model.code = ""
        self.open_the_settings()
        self.model.code = "" if self.model.code else code
        self.click("code", *(f"digit/{digit}" for digit in self.model.code * 2))

    @step(awake, number=any_one)
    def change_a_setting(self, number):
        self.open_the_settings()
        name, value = pick(SETTINGS, number)
        self.click(f"{name}/{value}")
        self.model.settings[name] = value

    @step(lambda self: self.model.bedtime is None)
    def call_bedtime_in_ten_minutes(self):
        self.go_home()
        self.click("button/bedtime")
        self.pass_the_gate()
        self.click("in/10")
        self.now.seconds += HOUR / 4
        self.model.bedtime = "night"
        self.go_to_bed_and_be_woken()
        self.now.seconds += DAY - HOUR / 4

    @step(awake, intent=st.sampled_from(["ask", "slap"]), key=st.sampled_from([pygame.K_m, pygame.K_p]))
    def change_a_key(self, intent, key):
        self.open_the_settings()
        self.click("controls", f"{intent}/keys")
        self.driver.key(key)
        self.model.key = key, intent

    @step(lambda self: self.model.bedtime is None)
    def live_until_the_daily_bedtime(self):
        """The grown-ups played on after each earlier one."""
        self.open_the_settings()
        self.click("bedtime", *["daily/more"] * (not self.model.goes_to_bed_daily))
        self.model.goes_to_bed_daily = True
        self.go_home()
        self.now.seconds += DAY + 2 * HOUR
        self.model.bedtime = "night"
        self.go_to_bed_and_be_woken()
        self.now.seconds -= 2 * HOUR

    @step(
        lambda self: self.model.bedtime is None,
    )
    def allow_one_last_game(self):
        self.go_home()
        self.click("button/bedtime")
        self.pass_the_gate()
        self.click("last")
        self.model.bedtime = "one more"

    @step(
        lambda self: not awake(self),
    )
    def go_to_bed_and_be_woken(self):
        self.go_home()
        self.driver.tick()
        assert isinstance(self.driver.scene, NightScene)
        self.click("wake")
        self.pass_the_gate()
        self.driver.tick()
        self.model.bedtime = None

    @step(lambda _: True)
    def be_killed(self):
        """Nothing more is written than was on its way to the disk."""
        self.storage.store.flush()
        shutil.copytree(self.folder, after := Path(tempfile.mkdtemp()), dirs_exist_ok=True)
        self.teardown()
        self.folder, self.model.asked = after, None
        self.model.bedtime = self.model.bedtime if awake(self) else "night"
        self.open_the_box()
        assert not self.storage.store.notices and not self.box.notices
