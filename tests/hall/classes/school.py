"""A teacher and a class, for the tests of anything that involves one."""

from tests.hall.rig import Rig

NAMES = ("Amara Okafor", "Zoë Lefèvre", "Samuel Whitlock", "Priyanka Rao")


class School:
    """A hall with an owner and one class, which its teacher follows. Each pupil has a `card` and a `real_name`."""

    def __init__(self, rig=None, names=NAMES):
        self.rig = rig or Rig()
        self.owner = self.rig.owner()
        self.teacher = self.new_teacher("Ms Mensah")
        self.id, self.pupils = self.new_class(self.teacher, "Year 3", names)

    def new_teacher(self, name):
        teacher = self.rig.guest(name).account()
        self.owner.ok("moderate", action="make_teacher", user=teacher.id)
        return teacher

    def new_class(self, teacher, name, names=()):
        """Its id, and its pupils, signed in."""
        id = teacher.ok("create_class", name=name)["class"]
        teacher.ok("follow_class", **{"class": id})
        cards = teacher.ok("add_pupils", names=list(names), **{"class": id})["pupils"]
        return id, [self.sign_in(each["card"], each["name"]) for each in cards]

    def sign_in(self, card, real_name=None, **fields):
        pupil = self.rig.stranger()
        pupil.ok("hello", protocol=1, card=card, **fields)
        pupil.card, pupil.real_name = card, real_name
        return pupil

    def ok(self, t, by=None, **fields):
        """A command about the class, from its teacher unless it is `by` someone else."""
        return (by or self.teacher).ok(t, **{"class": self.id} | fields)

    def refused(self, t, by=None, **fields):
        return (by or self.teacher).refused(t, **{"class": self.id} | fields)
