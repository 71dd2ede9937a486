"""One thin cog for each group of slash commands, and one for DMs."""

from cogs.commands.base import GameCog
from cogs.commands.confirming import Confirming
from cogs.commands.daily import DailyDeal
from cogs.commands.daily_leaderboard import DailyLeaderboard
from cogs.commands.direct import DirectMessages
from cogs.commands.leaderboard import LeaderboardButtons
from cogs.commands.lobby import Lobby
from cogs.commands.membership import Membership
from cogs.commands.personal import Personal
from cogs.commands.play import Playing
from cogs.commands.record import Recording
from cogs.commands.reference import Reference
from cogs.commands.review import Review
from cogs.commands.season import SeasonCommands
from cogs.commands.seats import Seats
from cogs.commands.server import ServerCommands
from cogs.commands.standings import Standings
from cogs.commands.stats import PersonalStats
from cogs.commands.strikes import StrikeButtons
from cogs.commands.table import TableCommands
from cogs.commands.touch import TouchBoard
from cogs.commands.tournament import TournamentCommands
from cogs.commands.watch import Watch
from cogs.commands.wordlist import WordListCommands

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
