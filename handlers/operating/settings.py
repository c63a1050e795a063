"""The settings as the operator wrote them, and the `Config` that they make (docs/running.md)."""

from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from platformdirs import user_data_path

from handlers.operating import env_file, hosting, validation
from handlers.operating.config import Config
from handlers.operating.env_file import PREFIX, Variables


def data_folder() -> Path:
    return user_data_path("rummy-bot")


@dataclass(frozen=True, repr=False)
class Settings:
    """A value is checked only when it is needed, so a bad one stops no command that ignores it.

    The methods raise `OperatorError`.
    """

    token: str = ""
    database_url: str = ""
    api_url: str = "https://api.telegram.org"
    proxy: str = ""
    webhook_url: str = ""
    webhook_secret: str = ""
    listen: str = ""
    ephemeral: str = "true"
    keep_days: str = ""
    owner: str = ""
    variables: Variables = field(default_factory=lambda: Variables({}, set()))
    """All of the environment and `.env`, with the host's own variables."""

    @staticmethod
    def read() -> "Settings":
        variables = env_file.under_environment(Path(".env"))
        return Settings(**_known(variables), variables=variables)

    @property
    def given(self) -> dict[str, str]:
        """The settings that are set, by their variables' names."""
        return {PREFIX + name.upper(): value for name, value in _known(self.variables).items()}

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{data_folder() / 'rummy.db'}"

    def database_to_run_on(self) -> str:
        validation.no_database_by_mistake(self.database, hosting.database_doubt(*self.variables))
        return validation.database_url(self.database)

    def telegram_config(self) -> Config:
        """Only what is needed to reach Telegram. It names no database."""
        token = validation.token(self.token)
        api_url = validation.web_url("RUMMY_API_URL", self.api_url)
        proxy_setting, proxy = self._proxy()
        webhook = self.webhook_url
        return Config(
            token=token,
            database_url="",
            api_url=api_url,
            proxy=validation.proxy_url(proxy_setting, proxy) if proxy else None,
            proxy_setting=proxy_setting,
            webhook_url=validation.web_url("RUMMY_WEBHOOK_URL", webhook) if webhook else None,
        )

    def config(self) -> Config:
        port = "" if self.listen else self.variables.values.get("PORT", "").strip()
        return replace(
            self.telegram_config(),
            webhook_secret=validation.webhook_secret(self.webhook_secret, self.token),
            listen=validation.public_address(port) if port else self._own_address(),
            public_port=bool(port),
            ephemeral=validation.ephemeral(self.ephemeral),
            keep_days=validation.keep_days(self.keep_days),
            owner=validation.owner(self.owner),
            database_url=self.database_to_run_on(),
        )

    def _proxy(self) -> tuple[str, str]:
        """The variable that names the proxy, and the proxy's address."""
        variables = self.variables.values
        if not self.proxy and (name := hosting.proxy_variable(self.api_url, variables)):
            return name, hosting.as_proxy_url(variables[name])
        return "RUMMY_PROXY", self.proxy

    def _own_address(self) -> tuple[str, int] | None:
        return (
            validation.address(self.listen or "8080") if self.listen or self.webhook_url else None
        )


def _known(variables: Variables) -> dict[str, str]:
    names = {each.name for each in fields(Settings)} - {"variables"}
    return {name: value for name, value in variables.settings().items() if name in names}
