"""Playing against a real process, whose progress shows only in the chat."""

from tests.e2e.playing import cards_on, hand_of, labels, next_button
from tests.faults.crowd import buttons
from tests.process.program import PATIENCE


async def start_match(person):
    person.say("/play")
    setup = await person.chat.until(
        lambda: [m for m in person.sees() if "go" in buttons(m)], PATIENCE
    )
    person.press(setup[-1], data=f"go:rummy::2:easy:0:{setup[-1].id}:0")
    return await own_turn(person)


async def own_turn(person):
    def on_turn():
        return (hand := hand_of(person)) and next_button(hand) and hand

    return await person.chat.until(on_turn, PATIENCE)


async def press(person, label):
    """Press on the hand, and return the hand once it has changed."""
    hand = await own_turn(person)
    before = hand.keyboard
    assert (await person.press(hand, label).answer(PATIENCE)).text == ""
    await person.chat.until(lambda: hand_of(person).keyboard != before, PATIENCE)
    return hand_of(person)


async def finish_turn(person):
    """Discard, and wait for the computer to answer."""
    while len(cards_on(hand := hand_of(person))) == 14:
        await press(person, next_button(hand))
    assert any("Stock" in label for label in labels(await own_turn(person)))
