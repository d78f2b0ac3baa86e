"""The services of a hall. Each is given those that it calls, and hears of the others through `wiring.py`."""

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
    """The methods that are marked `@handles`, of every service that is an attribute here, take commands."""

    def __init__(self, context: Context) -> None:
        self.deadlines = context.deadlines
        self._make_registries(context)
        self._make_people(context)
        self._make_matches(context)
        self._make_organised_play(context)
        self._make_social(context)
        self._make_learning(context)
        self.handlers = PupilCommands(context.membership, self.people).guarded(
            handlers_of(vars(self).values()) | self.tournaments.handlers | self.lessons.handlers
        )

    def _make_registries(self, context: Context) -> None:
        self.people = people = People(context)
        self.classes = Classes(context, people)
        # Wired here, as the services that follow read people, and a pupil comes with their class.
        people.loaded.listen(self.classes.person_loaded)
        self.rolls = Rolls(context, people)
        self.members = Members(context)
        self.holidays = Holidays(context, people)
        self.presence = Presence(context, people)
        self.broadcast = MatchBroadcast(context)
        self.referee = Referee(context, people, self.broadcast, self.holidays, context.read(LastKey(Append)))
        self.slow = SlowMatches(context, self.referee, self.broadcast)

    def _make_people(self, context: Context) -> None:
        people, presence, classes, referee, slow = self.people, self.presence, self.classes, self.referee, self.slow
        self.sign_in = SignIn(context, people, presence, self.holidays, slow, classes)
        self.accounts = accounts = Accounts(context, people, presence)
        self.profiles = Profiles(context, people, referee, self.holidays)
        self.moderation = Moderation(context, people, presence, referee, slow)
        self.bots = Bots(context, people, presence, accounts)
        self.gateway_guests = GatewayGuests(context, people, referee, accounts, self.profiles)
        self.leaderboards = Leaderboards(context, people)
        self.pupils = Pupils(context, people, presence, accounts, classes)
        self.guest_merging = GuestMerging(context, people, self.sign_in, accounts, slow)
        self.teaching = Teaching(context, people, classes, self.pupils)
        self.departures = TeacherDepartures(context, people, classes, self.teaching)

    def _make_matches(self, context: Context) -> None:
        people, referee, broadcast, slow = self.people, self.referee, self.broadcast, self.slow
        self.play = Play(referee)
        self.disconnects = Disconnects(referee, broadcast)
        self.slow_upkeep = SlowUpkeep(context, people, referee, broadcast, self.disconnects, slow)
        self.slow_deadlines = SlowDeadlines(context, self.holidays, slow, self.slow_upkeep)
        self.fair_play = FairPlay(context, people, referee, slow)
        self.tables = Tables(context, referee, broadcast, self.fair_play, slow)
        self.offers = Offers(context.policy, referee, self.tables, broadcast)

    def _make_organised_play(self, context: Context) -> None:
        people, classes, referee, tables, members = self.people, self.classes, self.referee, self.tables, self.members
        self.tournaments = tournaments = TournamentService(
            context, people, classes, referee, tables, self.slow, self.slow_upkeep, members
        )
        self.entrants = Entrants(tournaments, members)
        self.member_list = MemberList(context.membership, people, members)
        self.member_removal = MemberRemoval(context, tournaments, members)
        self.lessons = LessonService(context, people, classes, referee, tables, tournaments.of_classes)

    def _make_social(self, context: Context) -> None:
        people, referee, broadcast, slow, tables = self.people, self.referee, self.broadcast, self.slow, self.tables
        self.quick = QuickMatch(context, referee, tables)
        live, stored = LiveChallenges(context.policy, referee), StoredChallenges(context, people, slow)
        self.challenges = Challenges(context, people, tables, live, stored)
        self.slow_offers = SlowOffers(context, people, slow)
        self.lobby = Lobby(context, people, referee, self.slow_offers)
        self.spectators = Spectators(context, people, slow, referee, tables, broadcast)
        self.sleeping_chats = SleepingChats(context, people, slow)
        self.chat = Chat(
            context, people, referee, broadcast, self.lobby, self.sleeping_chats, self.tournaments.muted_at
        )
        self.news = News(context, people)
        self.match_news = MatchNews(context, people, slow, self.news)
        self.challenge_news = ChallengeNews(self.news)
        self.tournament_news = TournamentNews(self.news)
        self.push = Push(context, people)

    def _make_learning(self, context: Context) -> None:
        self.word_lists = WordLists(context, self.classes)
        self.puzzles = Puzzles(context, self.fair_play)
        self.homework = Homework(context, self.classes, self.puzzles.catalogue)
        self.studies = Studies(context, self.people)
        self.study_service = StudyService(context, self.people, self.classes, self.studies)
        self.chapter_editing = ChapterEditing(context, self.studies)
