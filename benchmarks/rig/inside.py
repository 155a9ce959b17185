"""A phone that calls the site inside this process, so that each request's CPU time can be read by itself."""

from collections import defaultdict
from io import BytesIO
from time import process_time
from typing import Any
from wsgiref.util import setup_testing_defaults

from django.core.wsgi import get_wsgi_application

from benchmarks.rig.phone import Headers, Phone


class InsidePhone(Phone):
    def __init__(self) -> None:
        super().__init__("")
        self.site = get_wsgi_application()
        self.costs: defaultdict[str, list[float]] = defaultdict(list)

    def send(
        self, method: str, path: str, body: str | None, headers: dict[str, str], kind: str
    ) -> tuple[int, Headers, bytes]:
        route, _, query = path.partition("?")
        environ: dict[str, Any] = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in headers.items()}
        environ |= {"REQUEST_METHOD": method, "PATH_INFO": route, "QUERY_STRING": query}
        environ |= {"CONTENT_TYPE": headers.get("Content-Type", ""), "CONTENT_LENGTH": str(len(body or ""))}
        environ["wsgi.input"] = BytesIO((body or "").encode())
        setup_testing_defaults(environ)
        started: list[Any] = []
        before = process_time()
        response: Any = self.site(environ, lambda *reply: started.extend(reply))  # type: ignore[arg-type]
        content = b"".join(response)
        response.close()
        self.costs[kind].append(process_time() - before)
        return int(started[0][:3]), started[1], content
