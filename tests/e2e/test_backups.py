"""The daily backups, and what people are told about them."""

import os
import sqlite3
from contextlib import closing
from unittest import mock

import pytest

from handlers.jobs import backups
from handlers.support.failures import incidents
from rummy.storage import copying
from rummy.storage.daily_backups import folder_of
from rummy.storage.transaction import DAY


def kept(world):
    return sorted(os.listdir(folder_of(world.db.file)))


def reported():
    return [detail for _, detail in incidents.unsaved]


async def test_seven_private_backups_are_kept_and_a_restart_makes_no_extra_one(lite):
    for _ in range(9):
        lite.now += DAY
        await backups.once(lite.db)
    assert kept(lite) == [f"2027-01-{day}.db" for day in range(18, 25)]
    folder = folder_of(lite.db.file)
    before = {file: file.stat().st_ino for file in folder.iterdir()}
    lite.db.file.chmod(0o644)
    await lite.restart()
    await backups.once(lite.db)
    assert {file: file.stat().st_ino for file in folder.iterdir()} == before
    private = [folder, *before, *folder.parent.glob("rummy.db*")]
    assert [file for file in private if file.stat().st_mode & 0o077] == []


async def test_while_backups_fail_the_last_good_one_stays_until_it_expires(lite):
    await backups.once(lite.db)
    with mock.patch.object(os, "fsync", side_effect=OSError(28, "No space left on device")):
        lite.now += 6 * DAY
        await backups.once(lite.db)
        assert kept(lite) == ["2027-01-15.db"]
        assert reported() == ["the daily backup failed: [Errno 28] No space left on device"]
        lite.now += DAY
        await backups.once(lite.db)
        assert kept(lite) == []
    await backups.once(lite.db)
    assert kept(lite) == ["2027-01-22.db"]


async def test_what_a_killed_backup_left_is_removed_and_other_files_are_not(lite):
    (folder := folder_of(lite.db.file)).mkdir()
    for name in ("2027-01-14.db.part", "2027-01-14.db.part-journal", "0-mine.db"):
        (folder / name).write_text("half")
    await backups.once(lite.db)
    assert kept(lite) == ["0-mine.db", "2027-01-15.db"]


async def test_another_connection_can_write_at_every_moment_of_a_backup(lite, monkeypatch):
    monkeypatch.setattr(copying, "_STEPS_BETWEEN_CHECKS", 100)
    with closing(sqlite3.connect(lite.db.file, timeout=0, isolation_level=None)) as writer:
        writer.execute("PRAGMA synchronous = OFF")

        def write():  # An error here would end the backup.
            writer.execute("INSERT INTO blocked SELECT count(*) FROM blocked")

        copying.copy_file(lite.db.file, lite.db.file.with_name("copy.db"), write)
        assert writer.execute("SELECT count(*) FROM blocked").fetchone()[0] > 10


@pytest.mark.parametrize(("language", "promise"), [("en", "within 8 days"), ("fa", "ظرف ۸ روز")])
async def test_backups_are_mentioned_only_where_the_bot_makes_them(world, language, promise):
    ana = world.tg.person("Ana", language=language)
    for command in ("/privacy", "/forgetme"):
        text = (await world.say(ana, command)).text.translate({0x2068: None, 0x2069: None})
        assert (promise in text) == world.db.is_sqlite
