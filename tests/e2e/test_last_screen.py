"""The one screen that ends a match, and what a newcomer is shown before the first."""

from handlers.placement import publishing
from handlers.screens.context import look_for
from handlers.storage.profiles import Profile
from render import result_picture
from tests.e2e.playing import WINNING_DEAL, deal, friends, labels, public, start_group, start_solo
from tests.e2e.test_coming_back import resign


async def win(world, person, group=None):
    await deal(world, WINNING_DEAL)
    for label in ("Take", "Declare"):
        await world.tap(person, label, group)
    await world.catch_up()


async def test_a_match_ends_in_one_message_that_shows_the_hands_and_each_score_once(lite):
    ana = lite.tg.person("Ana")
    hand = await start_solo(lite, ana, "1 round")
    await win(lite, ana)
    (final,) = [each for each in ana.sees() if each.id > hand.id]
    table = await lite.table()
    look = look_for(Profile(0), table)
    assert final.photo == result_picture(table.match.result, table.game, look, final=True)
    assert final.text.count("86") == 1 and "Beating the computer is not rated" in final.text
    assert labels(final) == ["Rematch", "Review", "More"]
    await lite.tap(ana, "More")
    assert labels(ana.sees()[-1]) == ["Replay", "Record file", "🔒 Fair deal", "Close"]
    await lite.tap(ana, "Close")
    assert ana.sees()[-1] is final


async def test_a_group_sees_one_ending_and_why_it_is_not_rated(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben], "1 round")
    await win(lite, ana, group)
    (final,) = [each for each in public(ben, group) if "declared" in each.text]
    assert "wins the match" in final.text and "only one round" in final.text
    await lite.tap(ben, "More", group, on=final)
    assert lite.message(ben, "Record", group).receiver and "Record" not in str(labels(final))


async def test_resigning_in_the_first_round_gives_no_gain_no_chart_and_no_average(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await resign(lite, ben, group)
    final = public(ana, group)[-1]
    assert "no other person played a turn" in final.text and not final.photo
    stats = (await lite.say(ben, "/stats")).text
    assert "No round played to its end" in stats and "Average" not in stats


async def test_someone_who_came_and_was_shut_out_is_not_said_to_have_stayed_away(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])

    def shut_out(uow):
        with publishing.editor(uow).editing(1) as table:
            table.seats[table.seat_of(ben.id)].no_show = True

    await lite.app.outbox.run(shut_out)
    await resign(lite, ana, group)
    text = public(ana, group)[-1].text
    assert "(not ranked)" in text and "did not come" not in text


async def test_only_a_first_set_up_offers_the_tutorial(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/play")
    await lite.tap(ana, "Learn")
    assert "1 of" in ana.sees()[-1].text
    await resign(lite, ana)
    assert "Learn" not in str(labels(await lite.say(ana, "/play")))


async def test_the_rules_show_melds_as_cards_and_turn_their_pages_in_place(lite):
    ana = lite.tg.person("Ana")
    rules = await lite.say(ana, "/rules")
    first = rules.photo
    await lite.tap(ana, "Read on")
    assert "page 2 of" in rules.text and rules.photo == first
    for label in ("All games", "Indian"):
        await lite.tap(ana, label)
    assert "Indian 13-card · page 1" in rules.text and rules.photo not in (None, first)
