"""What the bot makes of a host's own variables. Nothing here opens a connection."""

import pytest

from handlers.operating.config import OperatorError
from handlers.operating.settings import Settings

POSTGRES = "postgresql://ana:hunter2@db/rummy"
PROXY = "http://127.0.0.1:3128"


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("handlers.operating.settings.user_data_path", lambda _: tmp_path)

    def config(env_file="", **variables):
        monkeypatch.setattr("os.environ", {"RUMMY_TOKEN": "1:a", **variables})
        (tmp_path / ".env").write_text(env_file)
        return Settings.read().config()

    return config


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", POSTGRES),
        ("POSTGRES_URL", POSTGRES),
        ("RUMMY_DATABSE_URL", POSTGRES),
        ("RUMY_DATABASE_URL", POSTGRES),
        ("RUMMY_DB", "games.db"),
        ("RUMMY_STORE", POSTGRES),
        ("RUMMY_DATABASE_URL", ""),
        ("RUMMY_DATABASE_URL", " "),
    ],
)
def test_a_database_meant_in_vain_stops_only_a_new_file(config, tmp_path, name, value):
    for given in ({name: value}, {"env_file": f"{name}={value}"}):
        with pytest.raises(OperatorError, match=f"^{name} is .*RUMMY_DATABASE_URL") as refusal:
            config(**given)
        assert "hunter2" not in str(refusal.value)
    (tmp_path / "rummy.db").touch()
    assert config(**{name: value}).database_url == f"sqlite:///{tmp_path / 'rummy.db'}"


@pytest.mark.parametrize("value", ["${UNSET}", "sqlite:///${UNSET}new.db", "sqlite:///${FOLDER}"])
def test_an_address_built_from_an_unset_variable_is_refused(config, value):
    with pytest.raises(OperatorError, match="RUMMY_DATABASE_URL uses a variable that is not set"):
        config(f"FOLDER=${{UNSET}}data\nRUMMY_DATABASE_URL={value}")


def test_a_first_run_or_a_clear_choice_is_not_refused(config):
    assert config(TEST_DATABASE_URL=POSTGRES, RUMMY_API_URL="").database_url.endswith("rummy.db")
    chosen = "sqlite:///new.db"
    assert config(DATABASE_URL=POSTGRES, RUMMY_DATABASE_URL=chosen).database_url == chosen
    assert config("RUMMY_DATABASE_URL=${UNSET}", RUMMY_DATABASE_URL=chosen).database_url == chosen
    assert config("RUMMY_DATABASE_URL=sqlite:///${UNSET:-new}.db").database_url == chosen
    passed_on = config("RUMMY_DATABASE_URL=${DATABASE_URL}", DATABASE_URL=POSTGRES)
    assert passed_on.database_url == POSTGRES


@pytest.mark.parametrize(
    ("variables", "address", "public"),
    [
        ({"PORT": ""}, None, False),
        ({"PORT": "5000"}, ("0.0.0.0", 5000), True),
        ({"PORT": "5000", "RUMMY_WEBHOOK_URL": "https://localhost"}, ("0.0.0.0", 5000), True),
        ({"PORT": "junk", "RUMMY_LISTEN": "9000"}, ("127.0.0.1", 9000), False),
        ({"RUMMY_WEBHOOK_URL": "https://localhost"}, ("127.0.0.1", 8080), False),
    ],
)
def test_the_hosts_port_is_used_unless_the_operator_chose_one(config, variables, address, public):
    found = config(**variables)
    assert (found.listen, found.public_port) == (address, public)


@pytest.mark.parametrize(
    ("variables", "proxy"),
    [
        ({"HTTPS_PROXY": PROXY, "ALL_PROXY": "socks5://localhost:1"}, PROXY),
        ({"https_proxy": f"{PROXY}/", "HTTPS_PROXY": "http://localhost:1"}, PROXY),
        ({"HTTPS_PROXY": "127.0.0.1:3128"}, PROXY),
        ({"HTTPS_PROXY": "http://ana:1@localhost"}, "http://ana:1@localhost:80"),
        ({"all_proxy": "socks://localhost"}, "socks5://localhost:1080"),
        ({"HTTPS_PROXY": "junk://", "RUMMY_PROXY": PROXY, "NO_PROXY": "*"}, PROXY),
        ({"HTTP_PROXY": PROXY, "RUMMY_API_URL": "http://api.test"}, PROXY),
        ({"HTTP_PROXY": PROXY}, None),
        ({"HTTPS_PROXY": PROXY, "no_proxy": "localhost, .telegram.org"}, None),
        ({"HTTPS_PROXY": PROXY, "NO_PROXY": "*"}, None),
        ({"ALL_PROXY": PROXY, "RUMMY_API_URL": "http://127.0.0.1:1"}, None),
        ({"ALL_PROXY": PROXY, "RUMMY_API_URL": "http://localhost:1"}, None),
        ({"ALL_PROXY": PROXY, "RUMMY_API_URL": "https://[::1]:1"}, None),
    ],
)
def test_the_usual_proxy_variables_apply_but_never_to_this_machine(config, variables, proxy):
    assert config(**variables).proxy == proxy


@pytest.mark.parametrize(
    ("name", "value"), [("PORT", "http"), ("PORT", "65536"), ("HTTPS_PROXY", "ftp://localhost:1")]
)
def test_a_hosts_unusable_variable_is_named(config, name, value):
    with pytest.raises(OperatorError, match=f"^{name} should"):
        config(**{name: value})
