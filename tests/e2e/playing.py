"""People who play by reading their buttons, as a person with a screen reader would."""

import re
from dataclasses import replace
from functools import partial

from sqlalchemy import select

from handlers.outbox.displays import TableId
from handlers.placement import publishing, screens
from rummy import Match, parse_cards
from rummy.games import GAMES
from rummy.storage import schema, tables
from rummy.tables import repository

CARD = re.compile(r"(10|[2-9AJQK])[♠♥♦♣]|🃏")
_EAGER = ("Declare", "Go out", "Knock", "Open for", "Lay ", "Add ", "Win ", "Confirm")


def labels(message):
    return [button.text for button in message.buttons]


def cards_on(message):
    return parse_cards(" ".join(text for text in labels(message) if CARD.fullmatch(text)))


def next_button(message, game="rummy", careless=False):
    """What a sensible player presses on this hand, or None if it is not their turn.

    A careless one throws back whatever comes from the stock, and so brings a match to its end.
    """
    by_label = {button.text: button for button in message.buttons}

    def find(word):
        return next((button for text, button in by_label.items() if word in text), None)

    if careless and (idle := find("Confirm") or find("Pass") or find("Stock")):
        return idle
    if careless and "You got" in message.text:
        return by_label[str(cards_on(message)[-1])]
    if eager := next(filter(None, map(find, _EAGER)), None):
        return eager
    hand, rules = cards_on(message), GAMES[game]
    wild = re.search(r"Wild: every (\w+)", message.text)
    cut = parse_cards(f"{wild[1]}S")[0] if wild else None
    if decline := find("Stock") or find("Pass"):
        if take := find("Take"):
            top = parse_cards(take.text.split()[1])
            after = rules.arrange(hand + top, cut)
            if top[0] in after.melded and after.penalty <= rules.arrange(hand, cut).penalty:
                return take
        return decline
    if find("Discard a card"):
        # The drawn card is last. Keeping it saves remembering whether it was taken.
        drawn = hand[-1] if hand[-1] not in rules.arrange(hand, cut).unmelded else None
        return by_label[str(rules.best_discard(hand, drawn if len(set(hand)) > 1 else None, cut))]
    return None


def hand_of(person, group=None):
    """The newest message with card buttons that the person sees, in the group or in private."""
    seen = [*person.sees(), *(person.sees(group) if group else ())]
    return max(filter(cards_on, seen), key=lambda message: message.revision, default=None)


def public(person, group):
    return [m for m in person.sees(group) if m.from_bot and not m.receiver]


async def take_turn(world, person, group=None, game="rummy", careless=False):
    """Press until the turn is over. False if it was not the person's turn."""
    pressed = False
    while (hand := hand_of(person, group)) and (button := next_button(hand, game, careless)):
        if pressed and ("Stock" in button.text or "Take" in button.text):
            break
        world.now += 1
        answer = await world.answer(person.press(hand, button))
        assert not answer.text or re.search("round is over|has closed", answer.text), answer
        pressed = True
        if answer.text:
            break
    return pressed


async def choose(world, person, label, group=None):
    """Tap a button of the set-up or the lobby, on whichever side of Options it is."""
    shown = labels(world.message(person, "Start", group))
    if not any(label in text for text in shown):
        await world.tap(person, "Options" if "⚙️ Options" in shown else "Back", group)
        if group:
            await world.catch_up()
    return await world.tap(person, label, group)


async def start_solo(world, person, *choices):
    await world.say(person, "/play")
    for choice in choices:
        await choose(world, person, choice)
    await world.tap(person, "Start")
    return hand_of(person)


async def play_solo(world, person, game="rummy", rounds=None):
    """To the end of the match, or of so many rounds. After two, the person stops trying."""
    played = 0
    while "Rematch" not in labels(last := person.sees()[-1]) and played != rounds:
        if "Next round" in labels(last):
            played += 1
            if played != rounds:
                await world.tap(person, "Next round")
        elif not await take_turn(world, person, game=game, careless=played > 1):
            assert "daily" in last.text, last
            break
    return person.sees()[-1]


def friends(world, count=2, **group):
    people = [world.tg.person(name) for name in ("Ana", "Ben", "Cyrus", "Dara", "Eve")[:count]]
    return world.tg.group("Friends", people, **group), *people


async def start_group(world, group, people, *choices, topic=None, open_hands=True):
    host, *others = people
    await world.say(host, "/play", group, topic=topic)
    await world.catch_up()
    for person in others:
        await world.tap(person, "Join", group)
    for choice in (*choices, "Start"):
        await world.catch_up()
        await choose(world, host, choice, group)
    await world.catch_up()
    for message in public(host, group):  # so that a test's only mentions are those of the match
        if "The set-up has changed" in message.text:
            message.delete()
    for person in people if open_hands else ():
        await world.tap(person, "My hand", group)


async def play_group(world, group, people, table=1, game="rummy", rounds=None):
    """To the end of the match, or of so many rounds. Whoever cannot see a turn presses My hand."""
    while not (state := await world.table(table)).closed:
        if state.turn is not None:
            person = world.tg.people[state.seats[state.turn].person]
            turn = partial(
                take_turn,
                world,
                person,
                group,
                game,
                careless=state.match.deals > 1 and state.turn == 0,
            )
            if not await turn():
                await world.catch_up()
                if not await turn():
                    await world.tap(person, "My hand", group)
                    if not hand_of(person, group):
                        await world.tap(person, "In private", group)
        elif len(state.match.sheet) == rounds:
            break
        else:
            await world.catch_up()
            for person in people:
                await world.tap(person, "Next round", group)
    await world.catch_up()


async def deal(world, prepared, table=1):
    """Replace the first deal with these cards: each hand, the face-up card, then the stock."""

    def prepare(uow):
        with publishing.editor(uow).editing(table) as state:
            setup = replace(state.match.setup, prepared=parse_cards(prepared))
            state.match = Match.start(setup)
            state.timer = None
        screens.redraw_all(uow, TableId(table))

    await world.app.outbox.run(prepare)
    await world.catch_up()


async def logs(world):
    """Every table that was dealt, with its log."""

    def read(tx):
        found = repository.load_all(
            tx, tx(select(schema.tables.c.id).order_by("id")).scalars().all()
        )
        return [(table, tables.entries(tx, table.id)) for table in found if table.match]

    return await world.db.run(read)


async def on_turn(world, table=1):
    state = await world.table(table)
    return world.tg.people[state.seats[state.turn].person]


NEARLY = "2S 3S 4S 5H 6H 7H 9D TD JD KS KH KC 8C"
JUNK = "AS 5S 7S TS 2H 4H 8H JH 3D 6D QD 2C 9C"
WINNING_DEAL = f"{NEARLY} {JUNK} KD"
"""Seat 0 takes the king and declares, and seat 1 pays 86."""
QUIET_DEAL = f"{NEARLY} 6S 8S TS QS 2H 9H JH AH 3D 6D AD 2C 9C  QC  4C 7C 3C 9S 6C JC AC 4D"
"""No one can declare in the first few turns."""
