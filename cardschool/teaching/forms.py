from django import forms
from django.utils.translation import gettext_lazy as _

from cardschool.teaching.models import LONGEST_TITLE


class TitleForm(forms.Form):
    title = forms.CharField(
        label=_("A name for this deal (optional)"),
        max_length=LONGEST_TITLE,
        required=False,
        widget=forms.TextInput({"hx-preserve": True}),  # Typing goes on while a tap is on its way.
    )
