import socket
from typing import Any

import segno
import waitress
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.wsgi import get_wsgi_application

from cardschool.addresses import classroom_ip

EVERY_INTERFACE = "0.0.0.0"


class Command(BaseCommand):
    help = "Prepare the database and the static files, then serve Cardschool."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let the classroom's phones in, and show a QR code")

    def handle(self, *args: Any, host: str | None, port: int, lan: bool, **options: Any) -> None:
        host = host or (EVERY_INTERFACE if lan else "127.0.0.1")
        try:
            listener = socket.create_server((host, port), backlog=1024)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}. Choose another with --port.") from None
        call_command("migrate", verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["django_htmx/ext", "*-4*"])
        port = listener.getsockname()[1]
        server = waitress.create_server(
            get_wsgi_application(), sockets=[listener], connection_limit=1000, asyncore_use_poll=True
        )
        self.stdout.write(f"Cardschool is at http://{'127.0.0.1' if host == EVERY_INTERFACE else host}:{port}/")
        if lan and (address := classroom_ip()):
            settings.CLASSROOM_URL = f"http://{address}:{port}"
            self.stdout.write(f"In the classroom: {settings.CLASSROOM_URL}/")
            segno.make(settings.CLASSROOM_URL, micro=False).terminal(compact=True)
        self.stdout.flush()
        server.run()
