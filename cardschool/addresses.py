"""Addresses that other people's phones can open."""

import ipaddress
import socket
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

LOOPBACK_HOSTS = {"localhost", "127.0.0.1", "::1"}
# Reserved for documentation. Connecting a UDP socket sends nothing: it only asks which interface would be used.
ANY_OUTSIDE_ADDRESS = ("192.0.2.1", 9)


def classroom_ip() -> str | None:
    """This machine's address on its network, if it has one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(ANY_OUTSIDE_ADDRESS)
        except OSError:
            return None
        return str(probe.getsockname()[0])


def share_url(request: HttpRequest, path: str) -> str:
    """The public address if one is set. Otherwise the classroom's, even for a teacher sitting at the server."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    url = request.build_absolute_uri(path)
    if settings.CLASSROOM_URL and urlsplit(url).hostname in LOOPBACK_HOSTS:
        return f"{settings.CLASSROOM_URL}{path}"
    return url


def is_private(url: str) -> bool:
    """Whether the address works only on the school's own network."""
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal", ".home.arpa"))


def qr_svg(url: str) -> SafeString:
    return mark_safe(
        segno.make(url, error="l", micro=False).svg_inline(border=2, omitsize=True, svgclass="qr", light="#fff")
    )
