"""/top: a group's ranking in each game, and who has won its cups and weeks."""

from handlers.commands.registry import command
from handlers.commands.request import Request
from handlers.i18n.translator import lines
from handlers.outbox.names import names_of
from handlers.screens.page import Page
from rummy.games import GAMES
from rummy.storage import cups, leagues, results
from rummy.tables.standings import shown_rating

_LISTED = 10


@command("top", "group", order=60, in_menu=None, read_only=True)
def top(request: Request) -> None:
    tx, t = request.tx, request.chat_translator
    ranked = results.ranked_in(tx, request.incoming.chat)
    ranked.sort(key=lambda row: -shown_rating(row[0]))
    titles = {
        kind: store.won_in(tx, request.incoming.chat)[:_LISTED]
        for kind, store in (("week", leagues), ("cup", cups))
    }
    people = {each.person for each, _ in ranked} | {
        who for won in titles.values() for who, _ in won
    }
    names = names_of(request.uow, t, people)
    sections = []
    for game in GAMES:
        best = [(each, wins) for each, wins in ranked if each.game == game][:_LISTED]
        places = [
            t(
                "top-place",
                place=place,
                name=t.name(names[each.person]),
                rating=shown_rating(each),
                n=each.matches,
                wins=wins,
            )
            for place, (each, wins) in enumerate(best, 1)
        ]
        if places:
            sections.append(lines(t("stats-game", game=t(f"game-{game}")), *places))
    for kind, holders in titles.items():
        won = [t(f"top-{kind}", name=t.name(names[who]), n=n) for who, n in holders]
        if won:
            sections.insert(0, lines(t(f"top-{kind}s"), *won))
    request.say(Page(t.text(t("top"), *sections or [t("top-none")])))
