"""How a bot gets into a hall: by the token given, by one kept from before, or as the host's own."""

import sys
from contextlib import AsyncExitStack

from platformdirs import user_state_path
from typer import TyperException

from playhall.cli.options import reported, settings_of
from playhall.cli.text import encodable
from playhall.client import Client, Refused
from playhall.client.connection import http_url
from playhall.client.signins import SignInFile
from playhall.protocol.values import Playable
from playhall.server.admin.host import running_at, whereabouts
from playhall.store.errors import StoreError

_USUAL_URL = "127.0.0.1:8000"


class Credentials:
    def __init__(
        self, url: str | None, token: str | None, name: str, data: str | None, config: str | None, database: str | None
    ) -> None:
        with reported(StoreError, ValueError):
            self._settings = settings_of(data, config, database)
            self._own_url = None if url and token else running_at(self._settings)
            self.url = http_url(url or self._own_url or _USUAL_URL)
        self._token = encodable(token).strip() if token else None
        self._name = name
        self._names_a_hall = bool(data or config or database)
        self._guesses_the_url = not (url or self._own_url)
        self._kept = SignInFile(self.url, name, folder=user_state_path("playhall", appauthor=False) / "bot-sign-ins")

    async def enter(self, stack: AsyncExitStack, plays: list[Playable] | None) -> Client:
        """Raises `Refused` or `ConnectionError`."""

        async def connect(url: str, token: str) -> Client:
            return await stack.enter_async_context(Client(url, token=token, device="Bot", plays=plays))

        kept = None if self._names_a_hall else self._kept.read()
        if token := self._token or (kept and kept.token):
            try:
                return self._keep(await connect(self.url, token), token)
            except Refused as refusal:
                if refusal.reason != "unknown_token":
                    raise
                self._kept.forget(token)
                if self._token or not self._is_host():
                    problem = 'The hall does not know this token. "New token" on your profile gives another.'
                    raise TyperException(problem) from None
        if self._own_url and self._is_host():
            # To the address in the hall's data, so that the host's token goes to no other hall.
            return await connect(self._own_url, self._token_for_host())
        if self._names_a_hall and not self._own_url:
            raise TyperException(f"No hall that you can read is running in {whereabouts(self._settings)}.")
        if self._guesses_the_url:
            raise TyperException(
                'No hall was found on this computer. Start one with "playhall serve", or give its --data. For another '
                'hall, choose "Create a bot" on your profile there, and run the command that it shows.'
            )
        raise TyperException(
            f'This bot needs a token. Open {self.url}, choose "Create a bot" on your profile, and run the command that '
            "it shows. Or, on the hall's own computer, start the hall and give this command the same --data."
        )

    def _keep(self, client: Client, token: str) -> Client:
        if not client.user.bot:
            raise TyperException('That token is a person\'s. "Create a bot" on your profile gives one for a bot.')
        try:
            self._kept.save(client.user.name, token)
        except OSError as error:
            print(f"The token cannot be kept in {self._kept.path}: {error.strerror}.", file=sys.stderr)
        return client

    def _is_host(self) -> bool:
        from playhall.server.admin.bot_token import leads_here

        return bool(self._own_url and (self.url == self._settings.public_url or leads_here(self.url, self._own_url)))

    def _token_for_host(self) -> str:
        from playhall.server.admin.bot_token import token_for_host

        try:
            return token_for_host(self._settings, self._name)
        except StoreError as error:
            raise TyperException(str(error)) from None
        except Refused as refusal:
            hint = " Give the bot's with --name." if (refusal.reason or "").startswith("name_") else ""
            raise TyperException(f"The bot cannot be called {self._name!r}. {refusal}{hint}") from None
