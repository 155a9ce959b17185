"""Plain SQL for the few statements that every tap runs. Everything else uses the ORM.

The ORM takes several times longer to write one of these statements than the database takes to run it.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model
from django.utils import timezone

M = TypeVar("M", bound=Model)


def fetch(statement: str, *values: Any) -> Sequence[Any]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        try:
            cursor.execute(statement, values)
        except OverflowError:  # No row has a number too large for SQLite to hold.
            return []
        return list(cursor.fetchall())


def execute(statement: str, *values: Any) -> None:
    execute_each(statement, [values])


def execute_each(statement: str, rows: Sequence[Sequence[Any]]) -> None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.executemany(statement, rows)


def now() -> Any:
    """The time as this database stores it."""
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(timezone.now())


class Select(Generic[M]):
    """``Select(Seat, "table_id = %s")(7)`` gives the same objects as ``Seat.objects.filter(table_id=7)``."""

    def __init__(self, model: type[M], condition: str, defer: Collection[str] = ()) -> None:
        self.model = model
        self.fields = [field for field in model._meta.concrete_fields if field.name not in defer]
        self.names = [field.attname for field in self.fields]
        columns = ", ".join(f'"{field.column}"' for field in self.fields)
        self.statement = f'SELECT {columns} FROM "{model._meta.db_table}" WHERE {condition}'

    def __call__(self, *values: Any) -> list[M]:
        return [self._instance(list(row)) for row in fetch(self.statement, *values)]

    def _instance(self, row: list[Any]) -> M:
        for place, convert in self._converters:
            row[place] = convert(row[place])
        return self.model.from_db(DEFAULT_DB_ALIAS, self.names, row)

    @cached_property
    def _converters(self) -> list[tuple[int, Callable[[Any], Any]]]:
        """What the ORM does to each column: JSON is parsed, times get their zone, and so on."""
        database = connections[DEFAULT_DB_ALIAS]
        columns = [field.get_col(self.model._meta.db_table) for field in self.fields]
        return [
            (place, partial(convert, expression=column, connection=database))
            for place, column in enumerate(columns)
            for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
        ]
