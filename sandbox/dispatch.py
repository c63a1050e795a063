"""Dispatch of a Bot API request to its method, through any fault that is planned for it."""

import inspect

from aiohttp import web

from sandbox.methods import METHODS
from sandbox.params import read_params
from sandbox.protocol import ErrorResponse
from sandbox.telegram import Call, Telegram

# Telegram ignores the case of a method's name.
SPELLINGS = {name.lower(): name for name in METHODS}


async def handle_call(tg: Telegram, request: web.Request) -> web.Response:
    name = request.match_info["method"]
    call = Call(SPELLINGS.get(name.lower(), name), {})
    try:
        call.params = await read_params(request)
        if request.match_info["token"] != tg.token:
            raise ErrorResponse(401, "Unauthorized")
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
        result = METHODS[call.method](tg, call.params)
        call.result = await result if inspect.isawaitable(result) else result
    except ErrorResponse:
        if not fault:
            raise
    if fault:
        raise fault.error()
