"""Dispatch of a Bot API request to its method, through any fault that is planned for it."""

import inspect

from aiohttp import web

from sandbox.methods import METHODS
from sandbox.params import read_params
from sandbox.protocol import ErrorResponse, unauthorized
from sandbox.telegram import Call, Telegram

# Telegram ignores the case of a method's name.
SPELLINGS = {name.lower(): name for name in METHODS}
# The server sleeps through a call's flood waits until they add up to more than this.
PATIENCE_SECONDS = 8


async def handle_call(tg: Telegram, request: web.Request) -> web.Response:
    name = request.match_info["method"]
    call = Call(SPELLINGS.get(name.lower(), name), {})
    try:
        call.params = await read_params(request)
        if request.match_info["token"] != tg.token or tg.token_revoked:
            raise unauthorized()
        await tg.network_delay()
        await _perform(tg, call)
        reply = web.json_response({"ok": True, "result": call.result})
    except ErrorResponse as error:
        call.status, call.description = error.status or "drop", error.description
        reply = web.json_response(error.to_json(), status=error.status or 500)
    except ConnectionError:
        # The bot died in the middle of an upload, so there is no call and nobody to tell.
        return web.Response(status=400)
    call.at = tg.clock()
    if tg.keep_history:
        tg.calls.append(call)
    tg.wake()
    await tg.network_delay()
    if call.status == "drop" and request.transport:
        request.transport.abort()
    return reply


async def _perform(tg: Telegram, call: Call) -> None:
    for gate in tg.faults.gates_for(call.method, call.params):
        gate.hits += 1
        tg.wake()
        await gate.released.wait()
    fault = tg.faults.strike(call.method, call.params)
    if fault and not fault.after_effect:
        raise fault.error()
    try:
        if call.method not in METHODS:
            raise ErrorResponse(404, "Not Found")
        await _run_patiently(tg, call)
    except ErrorResponse:
        if not fault:
            raise
    if fault:
        raise fault.error()


async def _run_patiently(tg: Telegram, call: Call) -> None:
    if wait := tg.faults.flood_wait(call.method, call.params):
        await _sleep_through(tg, call, wait.error())
    while True:
        try:
            result = METHODS[call.method](tg, call.params)
            call.result = await result if inspect.isawaitable(result) else result
        except ErrorResponse as error:
            await _sleep_through(tg, call, error)
        else:
            return


async def _sleep_through(tg: Telegram, call: Call, error: ErrorResponse) -> None:
    """Wait if the error is a short flood wait, and raise it otherwise."""
    seconds = error.parameters.get("retry_after")
    if seconds is None or call.waited + seconds > PATIENCE_SECONDS:
        raise error
    call.waited += seconds
    await tg.sleep(seconds)
