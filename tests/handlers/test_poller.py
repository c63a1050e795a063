"""Stopping background tasks."""

import asyncio

from handlers.support.poller import BackgroundTasks, finish


async def test_stopping_waits_for_a_delivery_that_a_press_starts_meanwhile():
    presses, deliveries, done = BackgroundTasks("press"), BackgroundTasks("delivery"), []

    async def deliver():
        for _ in range(20):
            await asyncio.sleep(0)
        done.append("delivered")

    async def press():
        await asyncio.sleep(0)
        deliveries.start(deliver())

    presses.start(press())
    await finish(60, deliveries, presses)
    assert done == ["delivered"] and not deliveries.running


async def test_stopping_cancels_what_does_not_end_in_time():
    tasks = BackgroundTasks("delivery")
    stuck = tasks.start(asyncio.Event().wait())
    await finish(0, tasks)
    assert stuck.cancelled() and not tasks.running
