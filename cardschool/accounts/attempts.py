"""How often anybody may knock. A whole school can share one address, so those limits are generous."""

from django.http import HttpRequest

from cardschool.accounts import codes
from cardschool.accounts.models import User
from cardschool.limits.rates import Limit, address

MINUTES = 60
WRONG_CODES_BY_BROWSER = Limit("codes-by-browser", 10, 5 * MINUTES)
WRONG_CODES_BY_ADDRESS = Limit("codes-by-address", 1500, 15 * MINUTES)
WRONG_PASSWORDS_BY_ACCOUNT = Limit("passwords-by-account", 10, 10 * MINUTES)
WRONG_PASSWORDS_BY_ADDRESS = Limit("passwords-by-address", 300, 15 * MINUTES)
SIGN_UPS = Limit("sign-ups", 200, 60 * MINUTES)
JOINS = Limit("joins", 1500, 60 * MINUTES)
RESET_MAILS_BY_ACCOUNT = Limit("mails-by-account", 5, 60 * MINUTES)
RESET_MAILS_BY_ADDRESS = Limit("mails-by-address", 100, 60 * MINUTES)


def learner_with_code(request: HttpRequest, typed: str) -> User | None:
    """The owner of a code. A wrong one counts against this browser and this address."""
    limits = [(WRONG_CODES_BY_ADDRESS, address(request))]
    # Every browser that has seen a form has its own CSRF secret, so no further cookie is needed to tell them apart.
    if browser := request.META.get("CSRF_COOKIE"):
        limits.append((WRONG_CODES_BY_BROWSER, browser))
    for limit, key in limits:
        limit.check(key)
    learner = User.objects.filter(role=User.Role.LEARNER, code=codes.tidy(typed)).first()
    if not learner:
        for limit, key in limits:
            limit.count(key)
    return learner
