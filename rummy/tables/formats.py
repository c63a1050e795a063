"""How tables, cups and puzzles are stored. A change here needs a new function in `upgrades`."""

from rummy.cards import BY_CODE, CARDS, Card
from rummy.coaching.puzzles import Puzzle
from rummy.games import GAMES, Game
from rummy.match import Match, Setup
from rummy.melds import Arrangement, LayOff, Meld
from rummy.moves import Move, parse_move
from rummy.state import Drafted, Event, Result, Round, View
from rummy.storage.documents import Format, Json, declare, declare_value, defaults
from rummy.tables import upgrades
from rummy.tables.config import TableConfig
from rummy.tables.cup import Cup, CupSeat, CupTable, Entrant
from rummy.tables.events import RoundEnded
from rummy.tables.public import FinishedRound, HeadToHead, Remark, Room, Seat, Standing, Timer
from rummy.tables.table import ClockDraw, Table


def _read_game(data: Json) -> Game:
    game = GAMES[data["name"]].with_options(data["options"])
    if _write_game(game) != data:
        raise ValueError("an option is missing, or a key is unknown")
    return game


def _write_game(game: Game) -> Json:
    return {"name": game.name, "options": game.options}


declare_value(Card, [card.code for card in CARDS].__getitem__, BY_CODE.__getitem__)
declare_value(Move, str, parse_move)
declare_value(Game, _write_game, _read_game)

declare(Meld, "kind cards rank")
declare(LayOff, "card meld")
declare(Arrangement, "melds unmelded penalty laid_off lacks pending")
declare(Event, "seat cards meld", kind="did")
declare(Drafted, "event hand melds barred")
declare(
    Result,
    "number ending winner hands points totals melds cut knocker bonus doubled dropped unopened",
)
declare(
    Round,
    "number totals turn discards phase history turns reshuffles barred melds cut out ending winner "
    "hands stock drawn draft",
)
declare(Setup, "seed game seats options rounds prepared rules_version")
declare(Match, "setup round step deals sheet result")

View.__annotations__["game"] = Game  # its module can name this type only in quotes
declare(
    View,
    "number totals turn discards phase history turns reshuffles barred melds cut out ending winner "
    "game seat hand drawn hand_sizes stock_size draft rounds",
)
declare(Puzzle, "view right tempting difficulty step")

declare(TableConfig, "game seats level pace rounds")
declare(FinishedRound, "deal result last_lap")
declare(RoundEnded, "deal result last_lap")
declare(Room, "kind id")
declare(Remark, "seat phrase at_turn")
declare(ClockDraw, "event card")
declare(HeadToHead, "seats wins")
declare(Standing, "seat place total resigned won")
declare(
    Timer,
    "key ends since stopped_until nudged early",
    kind="awaits",
    next_alert="next_call",
    alerted_at="called_at",
)
declare(
    Seat,
    "person name level status missed ready wants_end own_turns absent_turns rating opened "
    "seen_deal seen_events no_show resignation waited_for needs_alert holiday_until "
    "opened_at blocked_bot gone_since_sleep",
    warned="nudged",
)
declare(
    Table,
    "id kind game pace seats room host expected rematch day timer closed match invitation "
    "paused undo_marks host_seen logged standings rounds cup places remarks "
    "past_rounds head_to_head rematch_of clock_draws",
    group=None,  # Stored in a column, so that one statement can move all of a group's tables.
    unsaved=None,
)

declare(Entrant, "person name away")
declare(CupSeat, "entrant total through")
declare(CupTable, "id seats finished")
declare(Cup, "id room pace host host_seen entrants stages deadline closed ended", group=None)

CUP = Format(Cup, defaults(), upgrades.cup_v2)
TABLE = Format(Table, upgrades.table_v1, upgrades.table_v2)
ROUND_ENDED = Format(RoundEnded, upgrades.round_ended_v1)
PUZZLE = Format(Puzzle)

config_v1 = upgrades.config_v1
"""Documents that hold a `TableConfig` import this from here, which also declares that class."""
