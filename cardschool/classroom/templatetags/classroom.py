from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString

from cardschool import addresses
from cardschool.accounts.models import User

register = template.Library()


@register.inclusion_tag("classroom/_share.html")
def share(request: HttpRequest, path: str, words: str) -> dict[str, Any]:
    """A link to paste, to send by WhatsApp with ``words``, or to scan."""
    url = addresses.share_url(request, path)
    return {"url": url, "message": f"{words}\n{url}", "qr": addresses.qr_svg(url), "private": addresses.is_private(url)}


@register.simple_tag
def sign_in_address(request: HttpRequest) -> dict[str, Any]:
    url = addresses.share_url(request, reverse("accounts:sign_in"))
    return {"url": url, "private": addresses.is_private(url)}


@register.simple_tag
def card_qr(request: HttpRequest, learner: User) -> SafeString:
    return addresses.qr_svg(addresses.share_url(request, reverse("accounts:sign_in", query={"code": learner.code})))
