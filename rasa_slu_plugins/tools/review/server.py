"""The page's server. Only the person who started it, on this machine, can use it."""

import secrets
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import web

from rasa_slu_plugins.errors import ConfigError, DataError, SluError
from rasa_slu_plugins.tools.review.session import Review
from rasa_slu_plugins.tools.review.view import View

HOST = "127.0.0.1"

_PAGE = Path(__file__).with_name("page")
_FILES = {
    "": ("review.html", "text/html"),
    "review.css": ("review.css", "text/css"),
    "review.js": ("review.js", "text/javascript"),
    "message.js": ("message.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",  # The browser keeps no copy of users' messages.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    """It takes its port at once, so that a busy port is reported before the model is loaded."""

    def __init__(self, port: int = 0) -> None:
        try:
            self.socket = socket.create_server((HOST, port))
        except OSError as error:
            raise ConfigError(f"Port {port} cannot be used. Choose another. {error}") from None
        # The machine's other accounts can reach the port too, but they do not know the path.
        self._token = secrets.token_urlsafe(16)
        self.url = f"http://{HOST}:{self.socket.getsockname()[1]}/{self._token}/"

    def application(self, review: Review) -> web.Application:
        view = View(review)

        async def file(request: web.Request) -> web.Response:
            if (name := request.match_info["name"]) not in _FILES:
                raise web.HTTPNotFound
            source, type_ = _FILES[name]
            return web.Response(text=(_PAGE / source).read_text("utf-8"), content_type=type_)

        async def act(request: web.Request) -> web.Response:
            try:
                values = await request.json()
                return web.json_response(view.act(request.match_info["action"], values))
            except (SluError, OSError, ValueError) as error:
                status = 400 if isinstance(error, DataError | ValueError) else 500
                return web.json_response({"error": str(error)}, status=status)

        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._is_own(request):
                raise web.HTTPForbidden(text="Open the address that `rasa-slu review` printed.")
            response = await handler(request)
            response.headers.update(_HEADERS)
            return response

        application = web.Application(middlewares=[guard])
        application.router.add_get("/{token}/{name:.*}", file)
        application.router.add_post("/{token}/{action:show|decide|undo}", act)
        return application

    def run(self, review: Review) -> None:
        """Until Ctrl+C."""
        web.run_app(self.application(review), sock=self.socket, print=None, shutdown_timeout=1)

    def _is_own(self, request: web.Request) -> bool:
        """Any port may be named, for an SSH tunnel. Another name could be DNS rebinding."""
        own = f"http://{request.host}"
        token = request.match_info.get("token", "").encode(errors="replace")
        return (
            request.host.partition(":")[0] in (HOST, "localhost")
            and request.headers.get("Origin", own) == own
            and request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
            and secrets.compare_digest(token, self._token.encode())
        )
