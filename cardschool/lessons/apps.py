from importlib import import_module

from django.apps import AppConfig


class LessonsConfig(AppConfig):
    name = "cardschool.lessons"

    def ready(self) -> None:
        import_module("cardschool.lessons.receivers")
