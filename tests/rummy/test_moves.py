import pytest

from rummy.moves import UnreadableMove, parse_move


@pytest.mark.parametrize("text", ["lay", "lay 5H X", "add 5H 0", "add 5H 37", "swap 5H ۱", "knock"])
def test_text_that_is_no_move_is_unreadable(text):
    with pytest.raises(UnreadableMove):
        parse_move(text)
