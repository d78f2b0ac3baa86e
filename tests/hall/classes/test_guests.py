from tests.hall.classes.school import School


def finished(first, second):
    second.ok("join", code=first.ok("create", game="oware", seat=0)["code"])
    first.move()
    second.move()
    second.do("resign")
    return first.match


def tally(person):
    profile = person.ok("profile")
    return profile["played"], profile["won"]


def test_a_pupil_takes_over_the_matches_of_the_guest_whose_token_they_have():
    school = School()
    rig, pupil = school.rig, school.pupils[0]
    guest, other = rig.guest("Amara"), rig.guest("Kofi")
    won, lost = finished(guest, other), finished(other, guest)
    finished(pupil, school.pupils[1])
    pupil.ok("merge_guest", token=guest.token)
    assert guest.events("signed_out")
    rig.restart()
    pupil.come_back()
    other.come_back()
    assert (tally(pupil), tally(other)) == ((3, 2), (2, 1))
    assert [each.id for each in rig.record(won, pupil).players] == [pupil.id, other.id]
    assert [each.id for each in rig.record(lost, other).players] == [other.id, pupil.id]
    assert not any(f",{guest.id}," in row.entries.partition('"seat"')[2] for row in rig.rows("summaries"))
    assert guest.come_back()["reason"] == "unknown_token"


def test_a_match_between_the_pupil_and_the_guest_keeps_two_players():
    school = School()
    pupil, guest = school.pupils[0], school.rig.guest("Amara")
    school.ok("change_class", meets_hall=True)
    match = finished(pupil, guest)
    pupil.ok("merge_guest", token=guest.token)
    school.rig.restart()
    pupil.come_back()
    assert [each.id for each in school.rig.record(match, pupil).players] == [pupil.id, guest.id]
    assert tally(pupil) == (1, 1)


def test_only_the_token_of_a_guest_who_is_not_playing_will_do():
    school = School()
    pupil, (playing, _) = school.pupils[0], school.rig.table()
    assert pupil.refused("merge_guest", token="guess")[1] == "unknown_token"
    assert pupil.refused("merge_guest", token=playing.token)[1] == "guest_is_playing"
    for other in school.teacher, school.pupils[1], pupil:
        assert pupil.refused("merge_guest", token=other.token)[1] == "not_a_guest"
    assert school.teacher.refused("merge_guest", token=playing.token)[1] == "pupils_only"
