"""What a hint can claim."""

from dataclasses import dataclass
from enum import StrEnum

from rummy.cards import Cards
from rummy.coaching.counting import Aim


class Why(StrEnum):
    """A claim, in terms of its reason's `cards`, `n`, `of` and `aim`. Values are catalogue keys."""

    WINS = "wins"
    """The move wins the round."""
    WAY_OUT = "way_out"
    """The round can be won in this turn."""
    KNOCK = "knock"
    """The knock leaves `n` unmelded."""
    DROP = "drop"
    """Dropping costs `n`, and the hand counts `of`."""
    WILD = "wild"
    """The top discard stands for any card."""
    SERVES = "serves"
    """The top discard meets the `aim`."""
    MELDS = "melds"
    """The top discard melds in `cards`."""
    FITS = "fits"
    """The top discard fits the meld `cards` on the table."""
    WINS_JOKER = "wins_joker"
    """The top discard wins the joker of the meld `cards` on the table."""
    LETS_OPEN = "lets_open"
    """The top discard can go on the table in an opening of `of` points."""
    PLAYABLE = "playable"
    """The top discard can go on the table in this turn, after another play."""
    LOWERS = "lowers"
    """Taking and discarding lowers the unmelded points from `of` to `n`."""
    PROMISING = "promising"
    """After taking and discarding, `n` unseen cards would meet the `aim`; `of` would now."""
    NO_CHOICE = "no_choice"
    """The top discard may not be taken."""
    FORCES_OPEN = "forces_open"
    """Taking the top discard means opening now, which gives up the doubled win."""
    USELESS = "useless"
    """The top discard does not meet the `aim`; `n` of the `of` unseen cards would."""
    STOCK = "stock"
    """The top discard is of use, and `n` of the `of` unseen cards would meet the `aim`."""
    PLAYS_ON = "plays_on"
    """A knock is possible, but `n` of the `of` unseen cards would meet the `aim`."""
    UNDERCUT = "undercut"
    """The best knock leaves `n`, and loses to a hand that counts no more."""
    HOLDS = "holds"
    """Laying all in one turn doubles the round, and the smallest other hand has `n` cards."""
    GAMBLES = "gambles"
    """Laying all in one turn doubles the round, the last, in which the player is `n` behind."""
    WITHHOLDS = "withholds"
    """A play could wait, and the smallest other hand has `n` cards."""
    SURVIVES = "survives"
    """The discard leaves `n`, which keeps the total below `of`."""
    STARVES = "starves"
    """The obvious discard, `cards[0]`, could meld with `cards[1]`, which the next player took."""
    KEEPS = "keeps"
    """`n` unseen cards would meet the `aim`; after the obvious discard, `cards[0]`, only `of`."""
    LOOSE = "loose"
    """The card can be in no meld and counts `of`, and only `n` unseen cards would put it in one."""
    TWIN = "twin"
    """The hand holds the card twice, and melds no less with one."""
    SPARE = "spare"
    """The card's meld stands without it, as `cards`."""
    LEAST = "least"
    """No discard leaves less unmelded than this one's `n` points."""
    NEEDLESS = "needless"
    """With or without the card, `n` unseen cards would make the run that is the `aim`."""
    SAFE = "safe"
    """The next player threw `cards[0]`, which could meld with this card."""
    OPENS = "opens"
    """The meld is worth `n`, and `of` are still needed to open."""
    OWED = "owed"
    """The play puts down the card that was taken, as it must."""
    JOKER = "joker"
    """The play wins a joker."""
    SHEDS = "sheds"
    """The play takes `n` points out of the hand."""
    JUDGED = "judged"
    """Hard prefers it, and no simple count says why."""


@dataclass(frozen=True)
class Reason:
    why: Why
    cards: Cards = ()
    n: int = 0
    of: int = 0
    aim: Aim = Aim.MELDS
