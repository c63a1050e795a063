"""The live check's findings, the verdict that follows from them, and its messages."""

from dataclasses import dataclass, field
from enum import StrEnum

from markupsafe import Markup

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import Translator, lines, time_tag, translator_for
from handlers.screens.context import look_for
from handlers.screens.page import button
from handlers.storage.profiles import Profile
from handlers.telegram.errors import ApiError, MessageGone, PermanentError
from handlers.telegram.outgoing import Button, Keyboard, OutgoingMessage
from render import backs_picture, melds_example_picture
from rummy.games import MAIN_GAME

_COUNTDOWN = 55


class Probe(StrEnum):
    """One thing that the bot assumes of Telegram."""

    MESSAGE = "message"
    PICTURE = "picture"
    SPEED = "speed"
    COLOURS = "colours"
    COUNTDOWN = "countdown"
    SILENCE = "silence"
    SENT = "sent"
    UPLOAD = "upload"
    SECRET = "secret"
    LATE_EDIT = "late-edit"
    UNCOUNTED = "uncounted"


EPHEMERAL = (Probe.SENT, Probe.UPLOAD, Probe.SECRET, Probe.LATE_EDIT, Probe.UNCOUNTED)


class Outcome(StrEnum):
    """Whether an assumption holds. The values are also the answers on the operator's buttons."""

    YES = "yes"
    NO = "no"
    UNSURE = "unsure"


class Verdict(StrEnum):
    BROKEN = "broken"
    TURN_OFF = "turn-off"
    UNFINISHED = "unfinished"
    KEEP_OFF = "keep-off"
    TURN_ON = "turn-on"
    PRIVATE_ONLY = "private-only"
    READY = "ready"

    @property
    def passed(self) -> bool:
        return self not in (Verdict.BROKEN, Verdict.TURN_OFF, Verdict.UNFINISHED)


@dataclass
class Findings:
    outcomes: dict[Probe, Outcome] = field(default_factory=dict)
    notes: dict[Probe, str] = field(default_factory=dict)
    """Telegram's own words, where a call failed."""
    cut_short: set[Probe] = field(default_factory=set)
    """The probes that an error ended."""
    ephemeral_on: bool = True
    finished: bool = False

    def having(self, outcome: Outcome) -> set[Probe]:
        return {probe for probe in Probe if self.outcomes.get(probe, Outcome.UNSURE) == outcome}

    @property
    def essential(self) -> set[Probe]:
        """Games can do without colours, say, but not if Telegram refuses the whole message."""
        return {Probe.MESSAGE, Probe.PICTURE} | self.cut_short.difference(EPHEMERAL)

    @property
    def verdict(self) -> Verdict:
        failed, unsure = self.having(Outcome.NO), self.having(Outcome.UNSURE)
        if failed & self.essential:
            return Verdict.BROKEN
        if failed.intersection(EPHEMERAL):
            return Verdict.TURN_OFF if self.ephemeral_on else Verdict.KEEP_OFF
        if not self.finished or unsure & self.essential:
            return Verdict.UNFINISHED
        if unsure.intersection(EPHEMERAL):
            return Verdict.PRIVATE_ONLY if self.ephemeral_on else Verdict.KEEP_OFF
        return Verdict.READY if self.ephemeral_on else Verdict.TURN_ON


def outcome_of(error: ApiError) -> Outcome:
    """A bad network, or one chat's restrictions, say nothing about what Telegram can do."""
    is_refusal = isinstance(error, PermanentError | MessageGone)
    return Outcome.NO if is_refusal else Outcome.UNSURE


def introduction(token: str) -> OutgoingMessage:
    translators = [translator_for(code) for code in LANGUAGES]
    text = Markup("\n\n").join(t.text(t("live-intro")) for t in translators)
    starts = [button(t.plain("live-start"), "live-start", token, t.language) for t in translators]
    return OutgoingMessage(text, [starts])


def note(t: Translator, key: str, /, **values: int | str) -> OutgoingMessage:
    return OutgoingMessage(t.text(t(f"live-{key}", **values)))


def question(
    t: Translator, key: str, token: str, choices: list[str], /, **values: int | str
) -> OutgoingMessage:
    """Each choice has a row and words of its own. Only the question about colours has colours."""
    styles = {"yes": "success", "no": "danger"} if key == Probe.COLOURS else {}
    keyboard: Keyboard = [
        [button(t.plain(f"live-{key}-{each}"), "live", token, each, style=styles.get(each))]
        for each in choices
    ]
    return OutgoingMessage(t.text(t(f"live-ask-{key}", **values)), keyboard)


def countdown(t: Translator, now: float) -> Markup:
    """It is under a minute, because apps round longer times to minutes."""
    words = t("seconds", n=_COUNTDOWN)
    return time_tag(now + _COUNTDOWN, words, "r")


def group_offer(t: Translator, bot: str, token: str, *, after_busy: bool) -> OutgoingMessage:
    pick = Button(t.plain("live-group-pick"), url=f"https://t.me/{bot}?startgroup=live_{token}")
    skip = button(t.plain("live-group-skip"), "live", token, "skip")
    text = t.text(t("live-group-busy" if after_busy else "live-ask-group"))
    return OutgoingMessage(text, [[pick], [skip]])


def ephemeral_offer(t: Translator, token: str) -> OutgoingMessage:
    show = button(t.plain("live-show"), "live-show", token)
    return OutgoingMessage(t.text(t("live-ask-show")), [[show]])


def card_backs(t: Translator) -> OutgoingMessage:
    return OutgoingMessage(t.text(t("live-backs")), file=backs_picture())


def card_faces(t: Translator, caption: str = "faces") -> OutgoingMessage:
    picture = melds_example_picture(MAIN_GAME, look_for(Profile(0, language=t.language)))
    return OutgoingMessage(t.text(t(f"live-{caption}")), file=picture)


def report(t: Translator, findings: Findings) -> Markup:
    """Every finding, then what players will see of each failure, then what to do."""
    marks = {Outcome.YES: "✅", Outcome.NO: "❌", Outcome.UNSURE: "❔"}

    def line(probe: Probe) -> Markup:
        outcome = findings.outcomes.get(probe, Outcome.UNSURE)
        found = t("live-finding", mark=marks[outcome], what=t(f"live-probe-{probe}"))
        words = findings.notes.get(probe)
        label = "live-telegram-said" if outcome == Outcome.NO else "live-error"
        return lines(found, words and t(label, words=t.ltr(words)))

    def effect(probe: Probe) -> str:
        if probe not in findings.cut_short:
            return f"live-without-{probe}"
        is_edit = probe in (Probe.PICTURE, Probe.SPEED)
        return "live-refused-picture" if is_edit else "live-refused-message"

    private = [probe for probe in Probe if probe not in EPHEMERAL]
    failed = findings.having(Outcome.NO)
    effects = dict.fromkeys(effect(probe) for probe in private if probe in failed)
    verdicts = [findings.verdict]
    if verdicts == [Verdict.BROKEN] and findings.ephemeral_on and failed.intersection(EPHEMERAL):
        verdicts.append(Verdict.TURN_OFF)
    return t.text(
        lines(t("live-heading-private"), *map(line, private)),
        lines(t("live-heading-group"), *map(line, EPHEMERAL)),
        t("live-legend") if findings.having(Outcome.UNSURE) else None,
        lines(*map(t, effects)),
        *(t(f"live-verdict-{verdict}") for verdict in verdicts),
    )
