"""The services of a hall, and which hears of what."""

from playhall.hall.classes.departures import TeacherDepartures
from playhall.hall.classes.guests import GuestMerging
from playhall.hall.classes.pupils import Pupils
from playhall.hall.classes.registry import Classes
from playhall.hall.classes.teaching import Teaching
from playhall.hall.classes.word_lists import WordLists
from playhall.hall.club.member_list import MemberList
from playhall.hall.club.member_removal import MemberRemoval
from playhall.hall.club.members import Members
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import handlers_of
from playhall.hall.deadlines.holidays import Holidays
from playhall.hall.homework.service import Homework
from playhall.hall.lessons.service import LessonService
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.disconnects import Disconnects
from playhall.hall.matches.fair_play import FairPlay
from playhall.hall.matches.offers import Offers
from playhall.hall.matches.play import Play
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.tables import Tables
from playhall.hall.news.of_challenges import ChallengeNews
from playhall.hall.news.of_matches import MatchNews
from playhall.hall.news.of_tournaments import TournamentNews
from playhall.hall.news.service import News
from playhall.hall.people.accounts import Accounts
from playhall.hall.people.bots import Bots
from playhall.hall.people.gateway_guests import GatewayGuests
from playhall.hall.people.moderation import Moderation
from playhall.hall.people.presence import Presence
from playhall.hall.people.profiles import Profiles
from playhall.hall.people.pupil_commands import PupilCommands
from playhall.hall.people.registry import People
from playhall.hall.people.rolls import Rolls
from playhall.hall.people.sign_in import SignIn
from playhall.hall.push.service import Push
from playhall.hall.puzzles.service import Puzzles
from playhall.hall.ratings.leaderboards import Leaderboards
from playhall.hall.slow.deadlines import SlowDeadlines
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.slow.upkeep import SlowUpkeep
from playhall.hall.social.challenges import Challenges
from playhall.hall.social.chat import Chat
from playhall.hall.social.live_challenges import LiveChallenges
from playhall.hall.social.lobby import Lobby
from playhall.hall.social.quick_match import QuickMatch
from playhall.hall.social.sleeping_chats import SleepingChats
from playhall.hall.social.slow_offers import SlowOffers
from playhall.hall.social.spectators import Spectators
from playhall.hall.social.stored_challenges import StoredChallenges
from playhall.hall.storage.read_requests import LastKey
from playhall.hall.storage.writes import Append
from playhall.hall.studies.editing import ChapterEditing
from playhall.hall.studies.registry import Studies
from playhall.hall.studies.service import StudyService
from playhall.hall.tournaments.entrants import Entrants
from playhall.hall.tournaments.service import TournamentService


class Services:
    def __init__(self, context: Context) -> None:
        self.people = people = People(context)
        self.classes = classes = Classes(context, people)
        people.loaded.listen(classes.person_loaded)
        rolls = Rolls(context, people)
        classes.changed.listen(rolls.class_changed)
        classes.pupil_left.listen(rolls.pupil_left)
        classes.deleted.listen(rolls.class_deleted)
        self.members = members = Members(context)
        self.deadlines = context.deadlines
        self.holidays = holidays = Holidays(context, people)
        self.presence = presence = Presence(context, people)
        self.broadcast = broadcast = MatchBroadcast(context)
        self.referee = referee = Referee(context, people, broadcast, holidays, context.read(LastKey(Append)))
        self.slow = slow = SlowMatches(context, referee, broadcast)
        self.sign_in = SignIn(context, people, presence, holidays, slow, classes)
        self.play = play = Play(referee)
        self.accounts = accounts = Accounts(context, people, presence)
        self.profiles = profiles = Profiles(context, people, referee, holidays)
        self.moderation = moderation = Moderation(context, people, presence, referee, slow)
        self.bots = bots = Bots(context, people, presence, accounts)
        pupils = Pupils(context, people, presence, accounts, classes)
        merging = GuestMerging(context, people, self.sign_in, accounts, slow)
        teaching = Teaching(context, people, classes, pupils)
        departures = TeacherDepartures(context, people, classes, teaching)
        leaderboards = Leaderboards(context, people)
        self.gateway_guests = gateway_guests = GatewayGuests(context, people, referee, accounts, profiles)
        disconnects = Disconnects(referee, broadcast)
        self.slow_upkeep = upkeep = SlowUpkeep(context, people, referee, broadcast, disconnects, slow)
        self.slow_deadlines = slow_deadlines = SlowDeadlines(context, holidays, slow, upkeep)
        self.fair_play = fair_play = FairPlay(context, people, referee, slow)
        self.puzzles = puzzles = Puzzles(context, fair_play)
        tables = Tables(context, referee, broadcast, fair_play, slow)
        offers = Offers(context.policy, referee, tables, broadcast)
        quick = QuickMatch(context, referee, tables)
        live, stored = LiveChallenges(context.policy, referee), StoredChallenges(context, people, slow)
        self.challenges = challenges = Challenges(context, people, tables, live, stored)
        self.slow_offers = slow_offers = SlowOffers(context, people, slow)
        self.lobby = lobby = Lobby(context, people, referee, slow_offers)
        spectators = Spectators(context, people, slow, referee, tables, broadcast)
        self.tournaments = tournaments = TournamentService(
            context, people, classes, referee, tables, slow, upkeep, members
        )
        self.lessons = lessons = LessonService(context, people, classes, referee, tables, tournaments.of_classes)
        member_removal = MemberRemoval(context, tournaments, members)
        sleeping_chats = SleepingChats(context, people, slow)
        self.chat = chat = Chat(context, people, referee, broadcast, lobby, sleeping_chats, tournaments.muted_at)
        homework = Homework(context, classes, puzzles.catalogue)
        self.news = news = News(context, people)
        self.studies = studies = Studies(context, people)
        self.study_service = study_service = StudyService(context, people, classes, studies)
        self.push = push = Push(context, people)
        match_news, challenge_news = MatchNews(context, people, slow, news), ChallengeNews(news)

        people.name_holders += slow.count, challenges.involves
        presence.arriving.listen(classes.arriving)
        presence.left.listen(classes.unfollow)
        accounts.deleting.listen(member_removal.before_deleting_account, departures.deleting_account)
        accounts.deleting.listen(member_removal.deleting_account)
        moderation.dismissing.listen(departures.dismissing)
        moderation.rights_changed.listen(rolls.rights_changed)
        accounts.renamed.listen(classes.teacher_renamed)
        moderation.renamed.listen(classes.teacher_renamed)
        presence.arriving.listen(disconnects.arriving, challenges.arriving)
        presence.arrived.listen(lambda session, now: quick.look_again(session.person, now))
        presence.left.listen(lobby.left, spectators.left, challenges.left, disconnects.left)
        presence.left.listen(gateway_guests.left)
        accounts.renamed.listen(disconnects.renamed, chat.speaker_changed)
        accounts.deleted.listen(bots.maker_deleted, disconnects.removed)
        accounts.deleted.listen(holidays.deleted)
        context.deadlines.moved.listen(holidays.dates_moved)
        moderation.renamed.listen(disconnects.renamed, chat.speaker_changed)
        moderation.muting_changed.listen(chat.speaker_changed)
        moderation.children_changed.listen(spectators.review_all, chat.retell_all)
        moderation.role_changed.listen(spectators.review_all)
        rolls.changed.listen(spectators.review_all, tournaments.broadcast.review_all)
        rolls.pupil_affected.listen(profiles.unblock_teachers, challenges.review, tables.review, tournaments.review)
        moderation.banned.listen(disconnects.removed)
        profiles.relation_changed.listen(
            challenges.relation_changed, spectators.relation_changed, chat.relation_changed
        )
        profiles.relation_changed.listen(lambda person, other, now: quick.look_again(person, now))
        referee.slow_changed.listen(slow.changed, upkeep.changed)
        slow.saved.listen(slow_deadlines.saved, slow_offers.saved)
        upkeep.attended.listen(slow_deadlines.attended)
        presence.arrived.listen(upkeep.arrived)
        holidays.changed.listen(slow_deadlines.holiday_changed)
        context.deadlines.moved.listen(slow_deadlines.dates_moved)
        tables.seated.listen(challenges.seated)
        referee.ended.listen(spectators.ended, chat.ended, slow_offers.ended)
        referee.restored.listen(chat.restored)
        referee.forgotten.listen(chat.forgotten)
        sleeping_chats.outdated.listen(chat.retell)
        broadcast.shown.listen(chat.catch_up, spectators.shown)
        lobby.entered.listen(chat.catch_up)
        presence.arrived.listen(tournaments.arrived)
        presence.left.listen(tournaments.left)
        for renamed, removed in (accounts.renamed, accounts.deleted), (moderation.renamed, moderation.banned):
            renamed.listen(challenges.renamed, upkeep.renamed, tournaments.renamed)
            removed.listen(challenges.removed, upkeep.removed, tournaments.removed)
        profiles.relation_changed.listen(tournaments.broadcast.relation_changed)
        referee.ended.listen(tournaments.ended)
        upkeep.checking.listen(tournaments.check_slow_match)
        context.deadlines.moved.listen(tournaments.dates_moved)
        tournaments.organiser.muting_changed.listen(chat.speaker_changed)
        tournaments.log.overruled.listen(moderation.overruled)
        slow.saved.listen(match_news.saved)
        slow.turn_began.listen(match_news.turn_began)
        slow.deadline_near.listen(match_news.deadline_near)
        referee.ended.listen(match_news.ended)
        chat.said.listen(match_news.said)
        challenges.made.listen(challenge_news.made)
        challenges.closed.listen(challenge_news.closed)
        challenges.began.listen(challenge_news.began)
        tournament_news = TournamentNews(news)
        tournaments.round_began.listen(tournament_news.round_began)
        tournaments.noticeboard.posted.listen(tournament_news.notice_posted)
        tournaments.arrangements.happened.listen(tournament_news.arranged)
        for author_changed in moderation.muting_changed, moderation.banned, accounts.deleted:
            author_changed.listen(tournaments.noticeboard.author_changed)
        moderation.children_changed.listen(tournaments.noticeboard.children_changed)
        presence.left.listen(studies.close)
        studies.opened.listen(lambda study, chapter, reader, now: homework.chapter_opened(reader, chapter))
        for author_changed in moderation.muting_changed, moderation.banned, moderation.renamed, accounts.renamed:
            author_changed.listen(studies.author_changed)
        for rules_changed in rolls.changed, moderation.children_changed, moderation.role_changed:
            rules_changed.listen(studies.review_all)
        moderation.rights_changed.listen(studies.author_changed)
        profiles.relation_changed.listen(studies.relation_changed)
        merging.merged.listen(studies.guest_merged)
        study_service.removed.listen(moderation.removed_study)
        puzzles.attempts.ended.listen(homework.puzzle_ended)
        presence.left.listen(news.left)
        profiles.relation_changed.listen(news.relation_changed)
        news.alerted.listen(push.alerted)
        presence.left.listen(push.left)
        moderation.settings_changing.listen(push.settings_changing)

        of_matches = tables, play, offers, puzzles
        of_people = accounts, profiles, moderation, bots, gateway_guests, leaderboards, push, holidays
        social = quick, challenges, lobby, spectators, chat, news
        of_classes = teaching, pupils, merging, WordLists(context, classes), homework
        handlers = (
            handlers_of([*of_matches, *of_classes, *of_people, *social]) | tournaments.handlers | lessons.handlers
        )
        handlers |= handlers_of(
            [Entrants(tournaments, members), MemberList(context.membership, people, members), member_removal]
        )
        handlers |= handlers_of([study_service, ChapterEditing(context, studies)])
        self.handlers = PupilCommands(context.membership, people).guarded(handlers)
