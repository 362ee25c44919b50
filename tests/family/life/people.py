"""Joining the family, changing and leaving it."""

import pygame
from hypothesis import strategies as st
from hypothesis.stateful import initialize

from kitty.core.setup import ANIMALS, HELPS
from tests.family.life.walker import Walker, any_one, awake, pick, step


class People(Walker):
    @initialize(ages=st.lists(st.sampled_from([4, 9, 18]), max_size=4))
    def move_in(self, ages):
        for age in ages:
            self.join(0, age)

    @step(
        lambda self: awake(self) and len(self.box.family.members) < 6,
        number=any_one,
        age=st.sampled_from([4, 7, 9, 18]),
    )
    def join(self, number, age):
        self.go_home()
        self.click("button/family", "add")
        self.click(pick(self.offered("animal/"), number), f"age/{age}", "done")
        self.model.names[self.box.family.members[-1].id] = ""

    @step(
        lambda self: awake(self) and self.box.family.members,
        number=any_one,
        name=st.sampled_from(["Zoé", "Papa", "100% {x}"]),
        animal=st.sampled_from(ANIMALS[:3]),
    )
    def rename(self, number, name, animal):
        self.go_home()
        id = pick(self.box.family.members, number).id
        self.click("button/family", f"edit/{id}", f"animal/{animal}", f"colour/{number % 3}", "name")
        for _ in self.model.names[id]:
            self.driver.key(pygame.K_BACKSPACE)
        self.driver.post(pygame.TEXTINPUT, text=name)
        self.click("done", "done")
        self.model.names[id] = name

    @step(
        lambda self: awake(self) and self.box.family.members,
        number=any_one,
        comfort=st.sampled_from(["plain", "captions", "spoken"]),
        is_on=st.booleans(),
    )
    def change_a_comfort(self, number, comfort, is_on):
        self.go_home()
        id = pick(self.box.family.members, number).id
        self.click("button/family", f"edit/{id}", "comfort", f"{comfort}/{is_on}", "done", "done")
        self.model.comforts[id][comfort] = is_on

    @step(
        lambda self: awake(self) and self.box.family.members,
        number=any_one,
        line=st.sampled_from(["help", "birthday", "age", "little"]),
    )
    def change_a_card(self, number, line):
        self.go_home()
        person = pick(self.box.family.members, number)
        card = self.model.cards[person.id]
        self.click("button/family", f"edit/{person.id}")
        if line == "help":
            help = self.rng.choice(HELPS)
            card["helps"] = tuple(each for each in HELPS if (each in person.helps) != (each == help))
            self.click(f"help/{help}")
        elif line == "birthday":
            card["age"] = person.age
            self.click("birthday", f"month/{number % 12 + 1}")
        elif line == "age":
            card["age"] = person.age + (1 if person.age < 18 else -1)
            card.pop("is_little", None)
            self.click("age/more" if person.age < 18 else "age/less")
        else:
            card["is_little"] = not person.is_little
            self.click("little")
            self.pass_the_gate()
        self.click("done")

    @step(lambda self: awake(self) and self.box.family.members, number=any_one)
    def come_or_go(self, number):
        self.go_home()
        self.click(pick(self.offered("face/"), number))

    @step(lambda self: awake(self) and self.box.family.members, number=any_one)
    def remove(self, number):
        self.go_home()
        id = pick(self.box.family.members, number).id
        self.click("button/family", f"edit/{id}", "delete")
        self.pass_the_gate()
        self.click("lose")
        self.model.removed.append(id)

    @step(lambda self: awake(self) and self.model.removed, number=any_one)
    def bring_back(self, number):
        self.go_home()
        self.click("button/family")
        self.click(button := pick(self.offered("undo/"), number))
        self.model.removed.remove(int(button.partition("/")[2]))
