"""The web server: Waitress, in one process. docs/performance.md has the measurements behind these choices."""

import gc
import signal
import socket
import sys
from contextlib import suppress
from typing import Any

import waitress
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask, WSGITask
from waitress.utilities import RequestEntityTooLarge

THREADS = 2  # More only fight over the interpreter; one would let a slow request stop the class.
# On Windows, select() takes 512 sockets.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else 2000
IDLE_SECONDS = 30
# A body up to this size is read before it is refused, since a sender that is cut off may never show the refusal.
MOST_BYTES_READ = 32_000_000


class Channel(HTTPChannel):  # type: ignore[misc]
    def writable(self) -> bool:
        # While a thread is sending, Waitress's loop would spin on this socket and take the interpreter from it.
        if not (super().writable() and self.outbuf_lock.acquire(blocking=False)):
            return False
        self.outbuf_lock.release()
        return True

    @staticmethod
    def error_task_class(channel: HTTPChannel, request: Any) -> Any:
        """Let the site refuse a body that is too large even to read, so that it does so in the sender's language."""
        if isinstance(request.error, RequestEntityTooLarge) and request.content_length >= MOST_BYTES_READ:
            request.headers["CONNECTION"] = "close"
            return WSGITask(channel, request)
        return ErrorTask(channel, request)


def listen(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024)


def create(listener: socket.socket) -> Any:
    """A server with the whole site loaded. Its ``run`` returns after Ctrl-C or SIGTERM, once begun requests end."""
    _allow_open_files(2 * MOST_CONNECTIONS)
    proxy = {"trusted_proxy": settings.PROXY_ADDRESS, "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    server = waitress.create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=THREADS,
        connection_limit=MOST_CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=5,
        max_request_body_size=MOST_BYTES_READ,
        asyncore_use_poll=True,
        log_socket_errors=False,
        ident="",
        **(proxy if settings.BEHIND_PROXY else {}),
    )
    server.channel_class = Channel
    reverse("health")  # Imports every view now, not during the first learner's tap.
    gc.collect()
    gc.freeze()  # What is loaded by now stays for good, so the collector need not walk it again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return server


def _allow_open_files(count: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))
