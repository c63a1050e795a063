from dataclasses import replace

from rummy.storage import results
from rummy.storage.database import open_database
from rummy.storage.results import Rating

ANA, BEN = Rating(1, "rummy", 30, 5, 9), Rating(2, "rummy", 20, 5, 9)


async def test_a_groups_ratings_follow_its_new_id_and_go_with_their_owner(database_url):
    def check(tx):
        for group, rating in ((-1, ANA), (-1, BEN), (-2, replace(ANA, matches=1)), (-3, BEN)):
            results.lock_rating(tx, rating, group)
        for _ in range(2):  # Telegram tells of an upgrade in both chats
            results.renumber_group(tx, -1, -2)
        assert [results.ratings_in(tx, group) for group in (-1, -2, -3)] == [[], [ANA, BEN], [BEN]]
        results.erase(tx, BEN.person)
        assert [results.ratings_in(tx, group) for group in (-2, -3)] == [[ANA], []]

    async with open_database(database_url) as db:
        await db.run(check)
