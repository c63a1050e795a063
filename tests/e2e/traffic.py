"""Checks on the calls that the bot made."""

import re
from dataclasses import replace

from handlers.screens.context import look_for
from handlers.storage.profiles import Profile
from render import backs_picture, chart_picture, hand_picture, result_picture, table_picture
from rummy import Match, parse_cards
from rummy.moves import parse_move
from rummy.record import steps
from tests.e2e.playing import CARD


def failures(calls):
    failed = [
        call for call in calls if call.status != 200 and "not modified" not in call.description
    ]
    return [(call.method, call.status, call.description) for call in failed]


def busiest_minute(calls, chat):
    """The most public messages and edits that the chat got in any 60 seconds."""
    times = [
        call.at
        for call in calls
        if call.params.get("chat_id") == chat.id
        and call.method.startswith(("send", "editMessage"))
        and not _receiver(call)
    ]
    return max(sum(start <= at < start + 60 for at in times) for start in times)


def _receiver(call):
    ephemeral = call.params.get("ephemeral_message_parameters", {})
    return call.params.get("receiver_user_id") or ephemeral.get("receiver_user_id")


def check_secrecy(calls, table, entries, closed_after):
    """Every picture and every card that was sent is one that its audience may see.

    The match is played again from its log, to learn what each seat could see at each step. A
    picture must be, byte for byte, one drawn from that audience's own views or from a result. A
    new ephemeral message counts as public, because a server may make it so. The seed may be in no
    part of the first `closed_after` calls, which were made while the match was open.
    """
    for call in calls[:closed_after]:
        assert table.match.setup.seed not in repr(call.params), f"an early seed: {call.method}"
    seats = {seat.person: index for index, seat in enumerate(table.seats)}
    matches = [Match.start(table.match.setup)]
    for entry in entries:
        if entry.what == "deal":
            matches.append(matches[-1].next_round())
        elif entry.what.split()[0] not in ("away", "back", "resign", "end"):
            matches.append(matches[-1].apply(entry.seat, parse_move(entry.what))[0])
    reader = Profile(0, language="en")
    look = look_for(reader, table)
    ended = [m for m in matches if m.result]
    results = {result_picture(m.result, table.game, look, final=m.over) for m in ended}
    chart = chart_picture(table.match.sheet, table.game, table.match.winners, look)
    harmless = {backs_picture(), chart, *results}
    cursors = dict.fromkeys([None, *range(len(table.seats))], 0)
    hands = 0
    for call in calls:
        params = call.params
        if "chat_id" not in params or call.status != 200:
            continue
        seat = seats.get(params.get("receiver_user_id", params["chat_id"]))
        media = params.get("media", {})
        picture = params.get("photo") or media.get("media")
        text = params.get("text") or params.get("caption") or media.get("caption", "")
        rows = params.get("reply_markup", {}).get("inline_keyboard", [])
        named = set(_cards(f"{text} {[button['text'] for row in rows for button in row]}"))
        if picture and picture not in harmless:
            later = range(cursors[seat], len(matches))
            drawn = ((i, _pictures(matches[i].view(seat), reader, table)) for i in later)
            step = next((i for i, each in drawn if picture in each), None)
            assert step is not None, f"a picture that seat {seat} may not see: {call.method}"
            cursors[seat], hands = step, hands + (seat is not None)
        if named:
            nearby = matches[cursors[seat] :][:40]
            if re.search(r"Round \d+ is over|You won round", text):  # edited after the next deal
                nearby += [match for match in matches[: cursors[seat]] if match.result]
            assert any(named <= _visible(match, seat) for match in nearby), (seat, text)
    assert hands > len(table.match.sheet), "the check saw no hands"


def check_hands(calls, matches):
    """For many tables at once, given as each table with its log: card buttons reach only someone
    who held just those cards, and what a whole chat can read names no card at all."""
    held = {
        (seat.person, tuple(hand))
        for table, log in matches
        for before, _, after in steps(table.match.setup, log)
        for match in (before, after)
        for seat, hand in zip(table.seats, match.round.hands, strict=True)
    }
    hands = 0
    for call in calls:
        params = call.params
        rows = params.get("reply_markup", {}).get("inline_keyboard", [])
        labels = [each["text"] for row in rows for each in row if CARD.fullmatch(each["text"])]
        reader = params.get("receiver_user_id", params.get("chat_id", 0))
        if labels:
            assert (reader, tuple(sorted(parse_cards(" ".join(labels))))) in held, call.method
            hands += 1
        elif reader <= 0 and call.method != "answerCallbackQuery":
            assert not _cards(f"{params.get('text')} {params.get('caption')}"), call.method
    assert hands, "the check saw no hands"


def _cards(text):
    return parse_cards(" ".join(sorted(set(re.findall(r"(?:10|[2-9AJQK])[♠♥♦♣]", text)))))


def _visible(match, seat):
    view, shown = match.view(seat), match.result.hands if match.result else ()
    played = (card for event in view.history for card in event.cards)
    laid_off = (each.card for hand in shown for each in hand.laid_off)
    return {*view.hand, *view.discards, *played, *laid_off}


def _pictures(view, reader, table):
    """The matches that are checked have no empty seat until they end."""
    look = replace(look_for(reader, table, view), absences=())
    if view.seat is None:
        yield table_picture(view, look)
        return
    yield hand_picture(view, look)
    if view.seats > 2 and not view.my_turn:
        yield hand_picture(view, look, shows_table=False)
