"""One thin cog for each group of slash commands, and one for DMs."""

from cogs.commands.base import GameCog
from cogs.commands.club.daily import DailyDeal
from cogs.commands.club.daily_leaderboard import DailyLeaderboard
from cogs.commands.club.leaderboard import LeaderboardButtons
from cogs.commands.club.membership import Membership
from cogs.commands.club.season import SeasonCommands
from cogs.commands.club.server import ServerCommands
from cogs.commands.club.strikes import StrikeButtons
from cogs.commands.people.personal import Personal
from cogs.commands.play.direct import DirectMessages
from cogs.commands.play.play import Playing
from cogs.commands.play.reference import Reference
from cogs.commands.play.review import Review
from cogs.commands.play.touch import TouchBoard
from cogs.commands.records.confirming import Confirming
from cogs.commands.records.record import Recording
from cogs.commands.records.standings import Standings
from cogs.commands.records.stats import PersonalStats
from cogs.commands.tables.lobby import Lobby
from cogs.commands.tables.seats import Seats
from cogs.commands.tables.table import TableCommands
from cogs.commands.tables.watch import Watch
from cogs.commands.tournaments.tournament import TournamentCommands
from cogs.commands.words.wordlist import WordListCommands

COGS: tuple[type[GameCog], ...] = (
    Lobby,
    Seats,
    Playing,
    TouchBoard,
    TableCommands,
    Watch,
    TournamentCommands,
    Review,
    Standings,
    LeaderboardButtons,
    SeasonCommands,
    PersonalStats,
    Recording,
    Confirming,
    DirectMessages,
    DailyDeal,
    DailyLeaderboard,
    Reference,
    Personal,
    WordListCommands,
    ServerCommands,
    StrikeButtons,
    Membership,
)
