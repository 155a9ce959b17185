from importlib import import_module

from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "cardschool.play"

    def ready(self) -> None:
        import_module("cardschool.play.receivers")
