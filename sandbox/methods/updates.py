"""The two ways to receive updates, which exclude each other."""

import re

from sandbox.protocol import ErrorResponse, Json, bad_request
from sandbox.telegram import Telegram
from sandbox.webhook import is_loopback


async def get_updates(tg: Telegram, params: Json) -> list[Json]:
    if tg.webhook.url:
        raise ErrorResponse(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    tg.updates.allowed = params.get("allowed_updates", tg.updates.allowed)
    limit = min(max(params.get("limit", 100), 1), 100)
    batch = await tg.updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))
    return tg.faults.scramble(batch)


def set_webhook(tg: Telegram, params: Json) -> bool:
    url, secret = params.get("url", ""), params.get("secret_token", "")
    if url and not is_loopback(url):
        raise bad_request("bad webhook: the sandbox delivers only to 127.0.0.1 or localhost")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise bad_request("secret token contains unallowed characters")
    if (url, secret) != (tg.webhook.url, tg.webhook.secret) or params.get("drop_pending_updates"):
        delete_webhook(tg, params)
    if url:
        tg.webhook.url, tg.webhook.secret = url, secret
        tg.webhook.max_connections = min(max(params.get("max_connections", 40), 1), 100)
        tg.updates.allowed = params.get("allowed_updates", tg.updates.allowed)
        tg.updates.end_poll("setWebhook request")
    return True


def delete_webhook(tg: Telegram, params: Json) -> bool:
    tg.webhook.url, tg.webhook.last_error = "", {}
    if params.get("drop_pending_updates"):
        tg.updates.confirm(*tg.updates.waiting())
    return True


def get_webhook_info(tg: Telegram, params: Json) -> Json:
    return {
        "url": tg.webhook.url,
        "has_custom_certificate": False,
        "pending_update_count": tg.pending,
        **tg.webhook.errors(),
    }
