"""Putting the round into words: what happened, who has what, and what lies on the table."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from handlers.screens.scene import Scene
from handlers.words import Words, length, lines, plain
from rummy import chance
from rummy.cards import JOKER, SUIT_SIGNS, rank_name
from rummy.melds import Meld
from rummy.state import Did, Event, View

MAX_CAPTION = 1024
_MOST_TOLD = 5


def since_last_turn(scene: Scene, view: View) -> list[Markup]:
    """A line for each turn since `view.seat` last played, or for the last lap of the table."""
    turns = [(seat, list(events)) for seat, events in groupby(view.history, _whose)]
    told: list[Markup] = []
    for seat, events in reversed(turns[-view.seats - 1 :]):
        if seat is None:
            told.append(scene.words("story-reshuffled"))
            continue
        late = any(event.did == Did.TIMED_OUT for event in events)
        if seat == view.seat and not late:
            break
        did = _deeds(scene.words, events)
        if seat == view.seat:
            told.append(scene.words("story-you-were-late", did=did))
            break
        told.append(scene.words("story-late" if late else "story", name=scene.name(seat), did=did))
    return told[: view.seats][::-1]


def _whose(event: Event) -> int | None:
    return None if event.did == Did.RESHUFFLED else event.seat


def _deeds(words: Words, events: Sequence[Event]) -> Markup:
    deeds = [
        words(f"did-{each.did}", cards=words.cards(*each.cards), meld=(each.meld or 0) + 1)
        for each in events
        if each.did != Did.TIMED_OUT
    ]
    return words.listed(deeds if len(deeds) <= _MOST_TOLD else [*deeds[:3], "…", deeds[-1]])


def head(scene: Scene) -> Markup:
    return lines(scene.heading(), by_seat(scene, scene.view.totals))


def by_seat(scene: Scene, numbers: Sequence[int]) -> Markup:
    """A line does not break between a seat's mark and its name."""
    return Markup("   ").join(
        scene.words("total", name=scene.label(seat).replace(" ", "\u00a0", 1), total=number)
        for seat, number in enumerate(numbers)
    )


def meld_text(words: Words, meld: Meld) -> str:
    """Its cards close together, so that it reads as one. A long pure run is named by its ends."""
    if meld.pure and len(meld.cards) > 4:
        return words.cards(meld.cards[0], meld.cards[-1]).replace(" ", "…")
    return words.cards(*meld.cards).replace(" ", "")


def melds_text(words: Words, melds: Sequence[Meld]) -> Markup:
    return words.listed(meld_text(words, meld) for meld in melds)


def table_melds(scene: Scene) -> Markup | None:
    """Folded away under the picture, which shows the same."""
    words, view = scene.words, scene.view
    if not scene.table.game.open_table:
        return None
    listed = Markup("  ").join(
        words("table-meld", number=number, cards=meld_text(words, meld))
        for number, meld in enumerate(view.melds, 1)
    )
    melds = words("table-melds", melds=listed) if listed else None
    if scene.pictures:
        return melds and Markup("<blockquote expandable>{}</blockquote>").format(melds)
    return lines(melds, words("hand-sizes", sizes=by_seat(scene, view.hand_sizes)))


def wild_rank(scene: Scene) -> Markup | None:
    rank = scene.table.game.wild_rank(scene.view.cut)
    return scene.words("wild-rank", rank=rank_name(rank)) if rank else None


def discards(words: Words, view: View) -> str:
    """The whole pile by suit, short enough for an alert."""
    if not view.discards:
        return words.plain("refused-nothing-to-take")
    pile = sorted(view.discards)
    suits = [
        " ".join([sign, *(rank_name(card.rank) for card in pile if card.suit == suit)])
        for suit, sign in enumerate(SUIT_SIGNS)
    ]
    listing = "\n".join([*suits, str(JOKER) * pile.count(JOKER)]).rstrip()
    whole = f"{words.plain('discards', n=len(pile))}\n{listing}"
    return whole if length(whole) <= 200 else listing[:195]


def seed_hash(scene: Scene) -> Markup:
    return scene.words("seed-hash", hash=chance.commitment(scene.match.setup.seed))


def caption(words: Words, head: str, story: list[Markup], *rest: str | None) -> Markup:
    """Within Telegram's limit: the oldest of the story goes first, then the paragraphs after it."""
    story, kept = list(story), list(rest)
    while length(plain(text := words.text(lines(head, *story), *kept))) > MAX_CAPTION:
        (story or kept).pop(0)
    return text
