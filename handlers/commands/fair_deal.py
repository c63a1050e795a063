"""Fair deal: the shuffle's hash and, once it is no secret, its seed (docs/fairness.md)."""

from handlers.commands.registry import press
from handlers.commands.request import Request
from handlers.screens.context import table_name
from handlers.screens.page import Page
from rummy.tables.errors import Refusal, Refused


@press("fair")
def fair_deal(request: Request, table_id: int) -> None:
    """In a group the reply is an ordinary message: an ephemeral one could vanish with the hash."""
    table = request.table(table_id)
    if (match := request.view(table).match) is None:
        raise Refused(Refusal.NOT_STARTED)
    if request.incoming.in_group:
        request.charge_group()
        request.replies_alone = bool(table.day)  # a daily deal posts nothing in a group
    t = request.chat_translator
    text = t.text(
        t("fair-deal", table=table_name(t, table_id), hash=match.commitment),
        t("fair-deal-seed", seed=match.seed) if match.seed else t("fair-deal-sealed"),
        t("fair-deal-prepared") if match.prepared else None,
    )
    request.say(Page(text))
