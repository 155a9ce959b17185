from typing import Any

from django.core.management.base import BaseCommand

from cardschool.i18n import catalogues, entries, extraction


class Command(BaseCommand):
    help = "Bring the catalogues in locale/ in line with the code and the templates."

    def handle(self, *args: Any, **options: Any) -> None:
        found = extraction.find_messages()
        for path in catalogues.source_paths():
            catalogue = extraction.update(path, found)
            missing = sum(not entries.is_translated(message) for message in catalogue)
            self.stdout.write(f"{catalogue.locale_identifier}: {len(catalogue)} messages, {missing} untranslated")
