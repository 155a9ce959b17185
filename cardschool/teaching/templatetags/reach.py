from urllib.parse import urlsplit

from django import template
from django.utils.translation import gettext as _

from cardschool.addresses import LOOPBACK_HOSTS, Link

register = template.Library()


@register.filter
def is_loopback(link: Link) -> bool:
    return urlsplit(link.url).hostname in LOOPBACK_HOSTS


@register.filter
def reach(link: Link) -> str:
    """Where an address works, unless that is everywhere."""
    if is_loopback(link):
        return _("This address works only on this computer.")
    return _("This address works only on the school’s Wi-Fi.") if link.is_private else ""
