from handlers.intake.backlog import Backlog


def stopped(samples):
    """The seconds at which clocks stop, given (arrived, waiting, last error) two seconds apart."""
    backlog, seconds = Backlog(), []
    for index, (arrived, waiting, error) in enumerate([(False, 0, None), *samples]):
        if arrived:
            backlog.note_arrival()
        if not backlog.is_clear(waiting, error, 2 * index):
            seconds.append(2 * index)
    return seconds


def test_updates_in_flight_on_a_busy_bot_stop_nothing():
    assert stopped([(True, n % 40, None) for n in range(100)]) == []


def test_one_error_on_a_busy_bot_stops_the_clocks_for_seconds():
    assert stopped([(True, 5, 1)] * 100) == [2, 4, 6]


def test_errors_that_never_end_stop_the_clocks_only_now_and_then_while_updates_arrive():
    assert stopped([(True, 30 + n, n + 1) for n in range(100)]) == [2, 4, 6, 128, 130, 132]


def test_a_backlog_with_no_arrivals_stops_the_clocks_even_with_no_error():
    assert stopped([(False, 1, None)] * 3 + [(True, 0, None)]) == [2, 4, 6]


def test_a_press_that_telegram_dropped_is_no_sign_of_recovery():
    samples = [(False, 1, 1)] * 62 + [(False, 0, 1)] * 100 + [(True, 0, 1)]
    assert stopped(samples) == list(range(2, 326, 2))


def test_the_clocks_run_again_when_another_worker_empties_the_backlog():
    assert stopped([(False, 1, 1), (False, 0, 1)]) == [2]


def test_after_a_long_failure_the_clocks_wait_for_the_longest_back_off_and_no_more():
    assert stopped([(False, 9, 1)] * 500 + [(True, 1, 1)] * 100)[-1] == 1000 + 120


def test_a_second_failure_is_noticed_behind_an_update_that_never_arrives():
    poisoned = [(False, 1, 1), (True, 1, 1), *[(False, 1, 1)] * 3]
    assert stopped([*poisoned, (False, 2, 1), (False, 2, 1)]) == [2, 4, 6, 12, 14]


def test_a_worker_that_starts_during_telegrams_back_off_keeps_the_clocks_stopped():
    backlog, clear = Backlog(), []
    for now in range(1000, 1110, 10):
        backlog.note_arrival()
        clear.append(backlog.is_clear(1, 980, now))
    assert clear == [False] * 10 + [True]
