"""A table as it shows in a chat that the bot is not in: one message, in words."""

from handlers.i18n.translator import Translator, lines, plain
from handlers.screens import captions, lobby, public, results, setup, standings
from handlers.screens.context import ScreenContext, page_id, table_name
from handlers.screens.page import Page, button
from handlers.telegram.outgoing import Article, Button, OutgoingMessage
from rummy.tables.config import TableConfig
from rummy.tables.public import PublicTable


def table_article(t: Translator, config: TableConfig, name: str) -> Article:
    """An inline result for a new table. Nothing is stored yet, so its buttons carry the set-up."""
    game, pace = setup.game_title(t, config.game), t(f"pace-{config.pace}")
    chosen = *setup.game_arguments(config.game), config.pace, config.rounds or 0, t.language
    text = t.text(
        lines(t("setup", game=game), t(f"about-{config.game.name}")),
        lines(t("setup-pace", pace=pace), setup.length_lines(t, config, 0, every=False)),
        t("inline-offer", name=t.name(name)),
    )
    keyboard = [
        [button(t.plain("button-join"), "open", "join", *chosen, style="primary")],
        [button(t.plain("button-start"), "open", "start", *chosen, style="success")],
    ]
    title = t.listed([game, t("length", n=config.rounds)]) if config.rounds == 1 else game
    description = plain(t.text(t.listed([t("length", n=config.rounds or 0), pace])))
    return Article(plain(t.text(title)), description, OutgoingMessage(text, keyboard))


def invitation_article(t: Translator, table: PublicTable, name: str, *proof: str) -> Article:
    game, called = setup.game_title(t, table.game), table_name(t, table.id)
    text = t.text(
        lines(t("lobby", name=called, game=game), t("setup-pace", pace=t(f"pace-{table.pace}"))),
        t("inline-invitation", name=t.name(name)),
    )
    join = button(t.plain("button-join"), "invited", table.id, *proof, t.language, style="primary")
    title = t.plain("inline-invite-to", table=called)
    return Article(title, plain(t.text(game)), OutgoingMessage(text, [[join]]))


def inline_page(context: ScreenContext) -> Page:
    t, table, id = context.translator, context.table, page_id(context.table)

    def action(label: str, name: str, style: str | None = None) -> Button:
        return button(t.plain(f"button-{label}"), "do", name, style=style)

    another = Button(t.plain("button-another-table"), compose="")
    if table.match is None and table.closed:
        return Page(t.text(t("inline-closed")), [[another]], id=id)
    if table.match is None:
        first = another if table.full else action("join", "join", "primary")
        keyboard = [[first, action("leave", "leave")], [action("start", "start", "success")]]
        return Page(t.text(*lobby.summary(context), lobby.prompt(context)), keyboard, id=id)
    if table.closed:
        title = t("heading-lobby", name=table_name(t, table.id), game=t(f"game-{table.game.name}"))
        again = another if table.group else action("rematch", "again", "success")
        return Page(t.text(title, *standings.in_words(context)), [[again]], id=id)
    result = table.match.result
    text = t.text(
        lines(context.heading(), captions.by_seat(context, table.match.totals)),
        results.headline(context, result) if result else public.whose_turn(context),
    )
    return Page(text, [[action("my-hand", "hand", "primary")]], id=id)
