"""What a hint or a lesson can claim."""

from dataclasses import dataclass
from enum import StrEnum

from rummy.cards import Cards
from rummy.coaching.counting import Aim


class MistakeKind(StrEnum):
    """Values are catalogue keys."""

    DRAW = "draw"
    """Taking a discard that was better left, or leaving one that was better taken."""
    USEFUL = "useful"
    """Throwing a card that the hand needed."""
    COSTLY = "costly"
    """Keeping points that could have gone."""
    FEEDING = "feeding"
    """Throwing what the next player collects."""
    ENDING = "ending"
    """Missing a win, or knocking or dropping at the wrong time."""
    LAYING = "laying"
    """Laying too soon, too late, or the wrong meld."""


class Why(StrEnum):
    """A claim, in terms of its reason's `cards`, `n`, `of` and `aim`. Values are catalogue keys."""

    WINS = "wins"
    """The move wins the round."""
    WAY_OUT = "way_out"
    """The round can be won in this turn."""
    KNOCK = "knock"
    """The knock leaves `n` unmelded."""
    DROP = "drop"
    """Dropping costs `of`, less than the hand counts, and `n` unseen cards would meet the `aim`."""
    GIVES_UP = "gives_up"
    """Dropping gives up the match's last round, for `of`."""
    LETS_KNOCK = "lets_knock"
    """The top discard brings the hand within a knock, which leaves `n` unmelded."""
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
    """Taking, with hard's next discard `cards[0]`, lowers the unmelded points from `of` to `n`."""
    PROMISING = "promising"
    """After taking and that discard, `n` unseen cards would meet the `aim`; `of` would now."""
    NO_CHOICE = "no_choice"
    """The top discard may not be taken, as both players passed it."""
    CANNOT_OPEN = "cannot_open"
    """The top discard may not be taken, as the player could not open and lay it."""
    CANNOT_LAY = "cannot_lay"
    """The top discard may not be taken, as it could not go on the table."""
    LAST_CARD = "last_card"
    """The same, where only a player with one card left must lay what they take."""
    NO_DISCARD = "no_discard"
    """The top discard may not be taken, as laying it would leave nothing to discard."""
    THROWN_WILD = "thrown_wild"
    """The top discard may not be taken, as it is wild."""
    FORCES_OPEN = "forces_open"
    """Taking the top discard means opening now, which gives up the doubled win."""
    USELESS = "useless"
    """The top discard does not meet the `aim`; `n` of the `of` unseen cards would."""
    LENGTHENS = "lengthens"
    """The top discard melds only itself; `n` of the `of` unseen cards would meld more."""
    GAINS_LITTLE = "gains_little"
    """Taking and discarding leaves a penalty of `of`; `n` unseen cards would leave less."""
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
    WITHHOLDS_REST = "withholds_rest"
    """The same, for a player who has put cards down already."""
    SURVIVES = "survives"
    """The discard leaves `n`, which keeps the total below `of`."""
    STARVES = "starves"
    """The obvious discard, `cards[0]`, could meld with `cards[1]`, which the next player took."""
    KEEPS = "keeps"
    """`n` unseen cards would meet the `aim`; after the obvious discard, `cards[0]`, only `of`."""
    LOOSE = "loose"
    """The card can be in no meld and counts `of`, and only `n` unseen cards would put it in one."""
    TIED = "tied"
    """The card counts `of`. Its partner `cards[0]` is needed in the meld that follows it."""
    TWIN = "twin"
    """The hand holds the card twice, and melds no less with one, whichever card comes next."""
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
    OPENS_PART = "opens_part"
    """The same, where other melds must make up the rest."""
    OWED = "owed"
    """The play puts down the card that was taken, as it must."""
    JOKER = "joker"
    """The play wins a joker."""
    SHEDS = "sheds"
    """The play takes `n` points out of the hand."""
    CLOSE = "close"
    """No count singles the discard out, and hard rates `cards[0]` nearly as high."""
    JUDGED = "judged"
    """Hard prefers it, and no count singles it out."""

    # Notes, which follow another claim about a discard.
    ALIKE = "alike"
    """The count is the same for `cards[0]`."""
    UNMELDS = "unmelds"
    """The discard, `cards[0]`, comes out of a meld that the player is shown."""

    # Only lessons claim the rest. The better discard is `cards[0]`, and the played one `cards[-1]`.
    THREW_WILD = "threw_wild"
    """The played discard is wild, and the better one is not."""
    BROKE_RUN = "broke_run"
    """The played discard broke the run that is the `aim`, and the better one keeps it."""
    BROKE_MELD = "broke_meld"
    """The better discard keeps `n` cards in melds, and the played one `of`."""
    THREW_FIT = "threw_fit"
    """The played discard fits the table's meld `cards[1:-1]`, and the better one fits none."""
    FED = "fed"
    """Only the played discard could meld with `cards[1]`, which the next player took."""
    MORE_OUTS = "more_outs"
    """`n` unseen cards would meet the `aim` after the better discard, and `of` after the other."""
    LEAVES_LESS = "leaves_less"
    """The better discard leaves a penalty of `n`, and the played one `of`."""
    CHEAPER = "cheaper"
    """The hand counts `n`, and dropping cost `of`."""
    STAYS = "stays"
    """Dropping cost `of`, while `n` unseen cards would meet the `aim`."""
    SPLITS = "splits"
    """The better play leaves `n` points that cannot meld, and the played one `of`."""
    UNOPENED = "unopened"
    """The player could open and did not, while another hand had `of` cards."""
    HELD_ON = "held_on"
    """The play sheds `n` points, while another hand has `of` cards."""


UNCOUNTED = frozenset(
    {
        *(Why.KNOCK, Why.PLAYS_ON, Why.UNDERCUT, Why.DROP, Why.STAYS, Why.FORCES_OPEN),
        *(Why.HOLDS, Why.GAMBLES, Why.WITHHOLDS, Why.WITHHOLDS_REST, Why.UNOPENED, Why.HELD_ON),
        *(Why.LENGTHENS, Why.GAINS_LITTLE),
    }
)
"""Claims that weigh a risk: a player who has counted everything could still choose otherwise."""


@dataclass(frozen=True)
class Reason:
    why: Why
    cards: Cards = ()
    n: int = 0
    of: int = 0
    aim: Aim = Aim.MELDS
    note: "Reason | None" = None
