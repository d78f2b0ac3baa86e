"""Which service hears of what. A signal's listeners are called in the order in which they stand here."""

from playhall.hall.services import Services


def wire(services: Services) -> None:
    services.people.name_holders += services.slow.count, services.challenges.involves
    _from_connections(services)
    _from_accounts(services)
    _from_moderators(services)
    _from_classes(services)
    _from_matches(services)
    _from_slow_matches(services)
    _from_social(services)
    _from_tournaments(services)
    _from_learning(services)


def _from_connections(s: Services) -> None:
    s.presence.arriving.listen(s.classes.arriving, s.disconnects.arriving, s.challenges.arriving)
    s.presence.arrived.listen(
        lambda session, now: s.quick.look_again(session.person, now), s.slow_upkeep.arrived, s.tournaments.arrived
    )
    s.presence.left.listen(
        s.classes.unfollow,
        s.lobby.left,
        s.spectators.left,
        s.challenges.left,
        s.disconnects.left,
        s.gateway_guests.left,
        s.tournaments.left,
        s.studies.close,
        s.news.left,
        s.push.left,
    )


def _from_accounts(s: Services) -> None:
    for renamed in s.accounts.renamed, s.moderation.renamed:
        renamed.listen(
            s.classes.teacher_renamed,
            s.disconnects.renamed,
            s.chat.speaker_changed,
            s.challenges.renamed,
            s.slow_upkeep.renamed,
            s.tournaments.renamed,
            s.studies.author_changed,
        )
    s.accounts.deleting.listen(
        s.member_removal.before_deleting_account, s.departures.deleting_account, s.member_removal.deleting_account
    )
    s.accounts.deleted.listen(s.bots.maker_deleted, s.disconnects.removed, s.holidays.deleted)
    s.moderation.banned.listen(s.disconnects.removed)
    for removed in s.accounts.deleted, s.moderation.banned:
        removed.listen(
            s.challenges.removed, s.slow_upkeep.removed, s.tournaments.removed, s.tournaments.noticeboard.author_changed
        )
    s.moderation.banned.listen(s.studies.author_changed)
    s.profiles.relation_changed.listen(
        s.challenges.relation_changed,
        s.spectators.relation_changed,
        s.chat.relation_changed,
        lambda person, other, now: s.quick.look_again(person, now),
        s.tournaments.broadcast.relation_changed,
        s.studies.relation_changed,
        s.news.relation_changed,
    )


def _from_moderators(s: Services) -> None:
    moderation, noticeboard = s.moderation, s.tournaments.noticeboard
    moderation.dismissing.listen(s.departures.dismissing)
    moderation.rights_changed.listen(s.rolls.rights_changed, s.studies.author_changed)
    moderation.muting_changed.listen(s.chat.speaker_changed, noticeboard.author_changed, s.studies.author_changed)
    moderation.role_changed.listen(s.spectators.review_all, s.studies.review_all)
    moderation.children_changed.listen(
        s.spectators.review_all, s.chat.retell_all, noticeboard.children_changed, s.studies.review_all
    )
    moderation.settings_changing.listen(s.push.settings_changing)


def _from_classes(s: Services) -> None:
    lessons, tournaments = s.lessons.registry, s.tournaments.of_classes
    s.classes.changed.listen(s.rolls.class_changed)
    s.classes.followed.listen(lessons.followed, s.lessons.walls.followed)
    s.classes.pupil_left.listen(s.rolls.pupil_left, lessons.pupil_left, tournaments.pupil_left)
    s.classes.deleted.listen(s.rolls.class_deleted, lessons.class_deleted, tournaments.class_deleted)
    s.rolls.changed.listen(s.spectators.review_all, s.tournaments.broadcast.review_all, s.studies.review_all)
    s.rolls.pupil_affected.listen(
        s.profiles.unblock_teachers, s.challenges.review, s.tables.review, s.tournaments.review
    )
    s.guest_merging.merged.listen(s.studies.guest_merged)


def _from_matches(s: Services) -> None:
    s.tables.seated.listen(s.lessons.registry.match_seated, s.challenges.seated)
    s.referee.ended.listen(
        s.lessons.registry.match_ended,
        s.lessons.walls.match_ended,
        s.spectators.ended,
        s.chat.ended,
        s.slow_offers.ended,
        s.tournaments.ended,
        s.match_news.ended,
    )
    s.referee.restored.listen(s.chat.restored)
    s.referee.forgotten.listen(s.chat.forgotten)
    s.broadcast.shown.listen(s.chat.catch_up, s.spectators.shown)


def _from_slow_matches(s: Services) -> None:
    s.referee.slow_changed.listen(s.slow.changed, s.slow_upkeep.changed)
    s.slow.saved.listen(s.slow_deadlines.saved, s.slow_offers.saved, s.match_news.saved)
    s.slow.turn_began.listen(s.match_news.turn_began)
    s.slow.deadline_near.listen(s.match_news.deadline_near)
    s.slow_upkeep.attended.listen(s.slow_deadlines.attended)
    s.slow_upkeep.checking.listen(s.tournaments.check_slow_match)
    s.holidays.changed.listen(s.slow_deadlines.holiday_changed)
    s.deadlines.moved.listen(s.holidays.dates_moved, s.slow_deadlines.dates_moved, s.tournaments.dates_moved)


def _from_social(s: Services) -> None:
    s.lobby.entered.listen(s.chat.catch_up)
    s.chat.said.listen(s.match_news.said)
    s.sleeping_chats.outdated.listen(s.chat.retell)
    s.challenges.made.listen(s.challenge_news.made)
    s.challenges.closed.listen(s.challenge_news.closed)
    s.challenges.began.listen(s.challenge_news.began)
    s.news.alerted.listen(s.push.alerted)


def _from_tournaments(s: Services) -> None:
    s.tournaments.round_began.listen(s.tournament_news.round_began)
    s.tournaments.noticeboard.posted.listen(s.tournament_news.notice_posted)
    s.tournaments.arrangements.happened.listen(s.tournament_news.arranged)
    s.tournaments.organiser.muting_changed.listen(s.chat.speaker_changed)
    s.tournaments.log.overruled.listen(s.moderation.overruled)


def _from_learning(s: Services) -> None:
    s.studies.opened.listen(lambda study, chapter, reader, now: s.homework.chapter_opened(reader, chapter))
    s.study_service.removed.listen(s.moderation.removed_study)
    s.puzzles.attempts.ended.listen(s.homework.puzzle_ended)
