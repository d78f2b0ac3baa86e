from playhall.server.http.report.gathering import gather
from tests.hall.classes.school import School


def report_of(school, id=None):
    rig, id = school.rig, id or school.id
    teacher = rig.caller(school.teacher.token)
    taught, under_way = rig.ask(lambda hall, now: hall.queries.class_at_play(id, teacher))
    return gather(rig.engine, id, taught.pupils, under_way, {"words", "spelling"})


def paired(school, game="oware", **settings):
    first, second = school.pupils[:2]
    school.ok("pair_class", game=game, pairs=[[first.id, second.id]], **settings)
    return first, second


def test_time_played_leaves_out_the_time_that_the_teacher_talked():
    school = School()
    first, second = paired(school)
    first.move()
    second.move()
    school.rig.wait(40)
    school.ok("run_lesson", action="pause")
    school.rig.wait(300)
    school.ok("run_lesson", action="resume")
    school.rig.wait(20)
    second.do("resign")
    assert [(row.result, row.seconds) for row in report_of(school).rows] == [("won", 60), ("lost", 60)]


def test_each_match_is_under_its_own_lesson():
    school = School()
    paired(school)[1].do("resign")
    school.ok("run_lesson", action="end")
    school.rig.wait(3600)
    paired(school)
    report = report_of(school)
    later, earlier = (each.lesson for each in report.lessons)
    assert [(row.lesson, row.result) for row in report.rows[:2]] == [(earlier, "won"), (later, "playing")]


def test_a_moved_pupil_keeps_their_matches_though_the_partner_was_erased():
    school = School()
    first, second = paired(school)
    second.do("resign")
    next_year = school.teacher.ok("create_class", name="Year 4")["class"]
    school.ok("move_pupils", users=[first.id], to=next_year)
    school.ok("erase_pupils")
    [row] = report_of(school, next_year).rows
    assert (row.pupil, row.lesson, row.result, row.opponents[0].name) == (first.id, None, "won", "Anonymous")
    assert report_of(school).rows == []
