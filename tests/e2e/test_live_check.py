"""The live check, taken by an operator who answers from what their phone shows."""

import asyncio
from inspect import isawaitable

import pytest
from sqlalchemy import select

from handlers.i18n.translator import plain, translator_for
from handlers.operating.live_check import PATIENCE, LiveCheck
from handlers.operating.live_run import is_running, until_updates_go_untaken
from handlers.operating.report import write_report
from handlers.screens.live_check import EPHEMERAL, Outcome, Probe, Verdict, report
from handlers.storage import live_check as mailbox
from handlers.telegram.client import connect
from render import backs_picture
from rummy.storage import schema
from rummy.storage.database import open_database


class Operator:
    """Acts whenever the check waits. `group` is None for one who skips that part."""

    def __init__(self, world, language="en"):
        self.world, self.t = world, translator_for(language)
        self.me, self.friend = world.tg.person("Ana"), world.tg.person("Ben")
        self.group = world.tg.group("Friends", [self.me, self.friend])
        self.link = None
        self.before = {}
        """What happens just before a question is answered, by the question's key."""
        self.app_lacks = set()

    async def take_check(self):
        check = LiveCheck(self.world.db, self.world.app.api, self.wait)
        await check.run(lambda link: setattr(self, "link", link))
        return check.findings

    async def wait(self, seconds):
        self.world.now += max(seconds, 1)
        if self.link:
            await self.happen("link")
            self.me.open_link(self.link) or self.me.tap_start()
            self.link = None
        elif seconds < 1:
            await self.answer()
        await self.world.settle()

    async def happen(self, key):
        if isawaitable(result := self.before.pop(key, lambda: None)()):
            await result

    async def answer(self):
        messages = self.me.sees() + (self.me.sees(self.group) if self.group else [])
        question = next(m for m in messages if any("live" in (b.data or "") for b in m.buttons))
        label = self.truth(question)
        await self.happen(label.partition("-")[0])
        if label == "group-pick":
            self.me.open_link(question.buttons[0].url, self.group)
        else:
            await self.me.press(question, self.t.plain(f"live-{label}")).answer()

    def truth(self, question):
        def asks(key):
            words = plain(self.t(f"live-{key}", when="")).splitlines()
            return max(words, key=len) in question.text

        def pictures(person):
            return [m for m in person.sees(question.chat) if m.photo]

        def yes_if(key, seen):
            return f"{key}-{'yes' if seen and key not in self.app_lacks else 'no'}"

        faces = [m for m in pictures(self.me) if m.photo != backs_picture()]
        if asks("intro"):
            return "start"
        if asks("ask-picture"):
            return yes_if("picture", faces and len(pictures(self.me)) == 1)
        if asks("ask-colours"):
            return yes_if("colours", [b.style for b in question.buttons] == ["success", "danger"])
        if asks("ask-countdown"):
            return yes_if("countdown", "<tg-time" in question.html)
        if asks("ask-leave"):
            return "leave-go"
        if asks("ask-silence"):
            return yes_if("silence", ["🔔" in sound.text for sound in self.me.sounds] == [True])
        if asks("ask-group"):
            return "group-pick" if self.group else "group-skip"
        if asks("group-busy"):
            return "group-skip"
        if asks("ask-show"):
            return "show"
        if asks("ask-sent"):
            return "sent-backs" if pictures(self.me) and not faces else yes_if("sent", faces)
        if asks("ask-secret"):
            return yes_if("secret", not pictures(self.friend))
        assert asks("ask-late-edit"), question
        return yes_if("late-edit", any("⏰" in m.text for m in faces))


async def stored_keys(world):
    names = await world.db.run(lambda tx: tx(select(schema.key_values.c.name)).scalars().all())
    return [name for name in names if "live" in name]


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_where_everything_works_there_is_nothing_to_change(world, language):
    operator = Operator(world, language)
    findings = await operator.take_check()
    assert findings.having(Outcome.YES) == set(Probe) and findings.verdict == Verdict.READY
    assert plain(operator.t("live-verdict-ready")) in operator.me.sees()[-1].text
    assert await stored_keys(world) == []
    assert await world.db.run(lambda tx: tx(select(schema.tables)).all()) == []


@pytest.mark.parametrize(
    ("mode", "failed"),
    [
        ("counted", Probe.UNCOUNTED),
        ("ignored", Probe.SECRET),
        ("refused", Probe.SENT),
        ("lost", Probe.SENT),
    ],
)
async def test_ephemeral_messages_that_misbehave_are_to_be_turned_off(lite, mode, failed):
    lite.tg.ephemeral = mode
    operator = Operator(lite)
    findings = await operator.take_check()
    assert (findings.having(Outcome.NO), findings.verdict) == ({failed}, Verdict.TURN_OFF)
    assert "Set RUMMY_EPHEMERAL=false" in operator.me.sees()[-1].text
    assert not any(message.photo for message in operator.friend.sees(operator.group))


@pytest.mark.parametrize(
    ("mode", "verdict"), [("works", Verdict.TURN_ON), ("lost", Verdict.KEEP_OFF)]
)
async def test_the_advice_follows_the_setting_of_the_running_bot(lite, mode, verdict):
    await lite.stop()
    await lite.start(ephemeral=False)
    lite.tg.ephemeral = mode
    assert (await Operator(lite).take_check()).verdict == verdict


@pytest.mark.parametrize(
    ("method", "status", "times", "failed", "verdict"),
    [
        ("sendMessage", 400, None, {Probe.MESSAGE}, Verdict.BROKEN),
        ("sendPhoto", 400, 1, {Probe.PICTURE}, Verdict.BROKEN),
        ("editMessageMedia", 400, None, {Probe.PICTURE}, Verdict.BROKEN),
        ("editMessageCaption", 400, None, {Probe.SPEED}, Verdict.BROKEN),
        ("editMessageCaption", 429, 1, {Probe.SPEED}, Verdict.READY),
        ("editEphemeralMessageMedia", 400, None, {Probe.UPLOAD}, Verdict.TURN_OFF),
        ("sendMessage", 502, 2, set(), Verdict.READY),
        ("sendMessage", 502, None, set(), Verdict.UNFINISHED),
        ("editEphemeralMessageCaption", 502, None, set(), Verdict.PRIVATE_ONLY),
    ],
)
async def test_a_refusal_is_a_failure_and_a_bad_network_is_not(
    lite, method, status, times, failed, verdict
):
    lite.tg.fail(status, method=method, times=times)
    findings = await Operator(lite).take_check()
    assert (findings.having(Outcome.NO), findings.verdict) == (failed, verdict)
    printed = plain(report(translator_for("en"), findings))
    assert all(findings.notes[probe] in printed for probe in failed)


@pytest.mark.parametrize("lacking", [Probe.COLOURS, Probe.COUNTDOWN, Probe.SILENCE])
async def test_what_games_can_do_without_is_explained_and_does_not_fail_the_check(lite, lacking):
    operator = Operator(lite)
    operator.app_lacks = {lacking}
    findings = await operator.take_check()
    assert (findings.having(Outcome.NO), findings.verdict) == ({lacking}, Verdict.READY)
    assert operator.t.plain(f"live-without-{lacking}") in operator.me.sees()[-1].text


async def test_an_ephemeral_message_that_vanishes_within_a_minute_fails_the_late_edit(lite):
    operator = Operator(lite)
    operator.before["secret"] = lambda: operator.me.sees(operator.group)[-2].delete()
    findings = await operator.take_check()
    assert (findings.having(Outcome.NO), findings.verdict) == ({Probe.LATE_EDIT}, Verdict.TURN_OFF)


@pytest.mark.parametrize("obstacle", ["skipped", "no photos", "a game"])
async def test_a_group_that_cannot_be_tried_is_not_passed_or_failed(lite, obstacle):
    operator = Operator(lite)
    if obstacle == "skipped":
        operator.group = None
    elif obstacle == "no photos":
        operator.group.forbid_photos()
    else:
        await lite.say(operator.friend, "/play", operator.group)
    findings = await operator.take_check()
    if obstacle == "a game":
        assert "has an open table" in operator.me.sees(operator.group)[-1].text
    assert findings.having(Outcome.UNSURE) == set(EPHEMERAL)
    assert findings.verdict == Verdict.PRIVATE_ONLY


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_two_faults_are_both_explained_and_reach_the_report(lite, language):
    lite.tg.ephemeral = "ignored"
    lite.tg.fail(400, "editMessageMedia", times=None, description="IMAGE_PROCESS_FAILED")
    operator = Operator(lite, language)
    assert (await operator.take_check()).verdict == Verdict.BROKEN
    t, verdict = operator.t, operator.me.sees()[-1].text
    printed = await write_report([], lite.database_url, {})
    print(verdict, printed)
    assert "RUMMY_EPHEMERAL=false" in verdict and t.plain("live-refused-picture") in verdict
    assert plain(t("live-telegram-said", words=t.ltr("IMAGE_PROCESS_FAILED"))) in verdict
    assert "FAIL  A picture is edited in place (IMAGE_PROCESS_FAILED)" in printed
    assert "ok    Ephemeral messages: They arrive" in printed
    assert "FAIL  Ephemeral messages: Nobody else sees them" in printed


async def test_edits_that_are_held_back_fail_even_without_a_429(lite):
    lite.tg.slow(4, method="editMessageCaption", times=3)
    findings = await Operator(lite).take_check()
    assert findings.having(Outcome.NO) == {Probe.SPEED}


async def test_a_question_that_the_group_refuses_is_no_fault_of_ephemeral_messages(lite):
    operator = Operator(lite)
    operator.before["sent"] = lambda: lite.tg.fail(400, method="sendMessage", chat=operator.group)
    findings = await operator.take_check()
    assert findings.having(Outcome.UNSURE) == {Probe.SECRET}
    assert findings.verdict == Verdict.PRIVATE_ONLY


async def test_a_check_that_loses_the_private_chat_does_not_pass(lite):
    operator = Operator(lite)
    operator.before["colours"] = lambda: lite.tg.fail(403, method="sendMessage", times=None)
    assert (await operator.take_check()).verdict == Verdict.UNFINISHED


async def test_only_the_operator_can_answer_and_the_link_works_once(lite):
    operator, links = Operator(lite), []

    async def friend_tries():
        assert "someone else" in (await lite.tap(operator.friend, "Show it", operator.group)).text
        operator.friend.open_link(links[0]) or operator.friend.tap_start()
        await lite.settle()
        assert "is over" in operator.friend.sees()[-1].text

    operator.before = {"link": lambda: links.append(operator.link), "show": friend_tries}
    assert (await operator.take_check()).verdict == Verdict.READY
    assert operator.before == {}


async def test_a_check_that_nobody_takes_ends_by_itself(lite):
    check = LiveCheck(lite.db, lite.app.api, lambda _: lite.wait(PATIENCE / 2))
    await check.run(lambda link: None)
    assert check.findings.verdict == Verdict.UNFINISHED and await stored_keys(lite) == []


async def leave_a_killed_check(world, person, *, first_question):
    def store(tx):
        mailbox.ask(tx, mailbox.Question("t", None if first_question else person.id, tx.now + 60))
        if first_question:
            mailbox.store_reply(tx, "t", mailbox.Reply("opened", person.id, person.id, None, True))

    await world.db.run(store)


async def test_what_a_killed_check_leaves_behind_expires(lite):
    await leave_a_killed_check(lite, lite.tg.person("Ana"), first_question=True)
    for seconds, rows_left in ((120, 2), (PATIENCE, 0)):
        await lite.wait(seconds)
        await lite.app.housekeeping.once()
        assert len(await stored_keys(lite)) == rows_left


@pytest.mark.parametrize("first_question", [True, False])
async def test_a_killed_check_is_forgotten_with_its_operator(lite, first_question):
    ana, ben = lite.tg.person("Ana"), lite.tg.person("Ben")
    await leave_a_killed_check(lite, ana, first_question=first_question)
    for person in (ben, ana):
        assert await stored_keys(lite)
        await lite.say(person, "/forgetme")
        await lite.tap(person, "Erase everything")
    assert await stored_keys(lite) == []


async def test_a_bot_on_postgres_is_known_to_run_by_the_time_that_it_stores(postgres_url):
    async with open_database(postgres_url) as worker:
        assert await is_running(postgres_url, lambda _: worker.run(worker.clock.share))
        assert not await is_running(postgres_url, lambda _: asyncio.sleep(0))


async def test_no_bot_is_started_while_another_takes_the_updates(lite):
    ana, seconds = lite.tg.person("Ana"), []

    async def a_second_passes(_):
        seconds.append(1)
        if len(seconds) < 8:
            await lite.say(ana, "/help")
        elif len(seconds) == 8:
            await lite.stop()
            ana.say("/help")

    async with connect(lite.tg.token, lite.url) as api:
        await until_updates_go_untaken(api, a_second_passes)
    assert len(seconds) == 12 and lite.tg.pending
    await lite.start()
