from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cardschool.classroom import roster
from cardschool.i18n import choice
from cardschool.i18n.languages import ENGLISH


class Command(BaseCommand):
    help = "Print the learners' names that a class list holds, one a line."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a CSV, TXT, XLS, XLSX or ODS file")
        parser.add_argument(
            "--columns",
            type=int,
            nargs="+",
            metavar="N",
            help="the names' columns, counted from 1: first name, then surname",
        )

    def handle(self, *args: Any, file: Path, columns: list[int] | None, **options: Any) -> None:
        try:
            with file.open("rb") as opened, choice.override(ENGLISH):
                data = opened.read(roster.MOST_BYTES + 1)
                names = roster.read_file(data, file.name, [number - 1 for number in columns] if columns else None)
        except OSError as error:
            raise CommandError(f"Cannot open {file}: {error.strerror}.") from None
        except roster.WhichColumn as question:
            choices = [f"  {each.index + 1}  {each.heading}: {', '.join(each.samples)}" for each in question.columns]
            raise CommandError("\n".join([question.message, *choices, "Choose with --columns."])) from None
        except roster.RosterError as error:
            raise CommandError(error.message) from None
        self.stdout.write("\n".join(names))
