"""A class in a lesson."""

from tests.hall.classes.school import School


class Classroom(School):
    def __init__(self, rig, size=4):
        super().__init__(rig, [f"Child {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(size)])
        self.ids = [pupil.id for pupil in self.pupils]

    def pair(self, game="oware", **settings):
        """The pupils in their order, two by two."""
        pairs = list(zip(self.ids[::2], self.ids[1::2], strict=False))
        return self.ok("pair_class", **{"game": game, "pairs": pairs} | settings)["matches"]

    def propose(self, **fields):
        return self.teacher.ok("propose_pairs", **{"class": self.id, "game": "oware"} | fields)["pairs"]

    def run(self, action, **fields):
        self.ok("run_lesson", action=action, **fields)

    def wall(self):
        self.rig.wait(1)
        return self.teacher.events("lesson")[-1]

    def restart(self, downtime=0):
        self.rig.restart(downtime)
        for each in self.teacher, *self.pupils:
            each.come_back()
        self.ok("follow_class")
