"""Values from an address or a hidden field, where a bad one needs no form to explain it."""

from django.core.exceptions import BadRequest


def whole_number(typed: str) -> int:
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
        raise BadRequest
    return int(typed)
