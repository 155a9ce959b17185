"""Reading pages in tests."""

from bs4 import BeautifulSoup


def soup(response):
    return BeautifulSoup(response.content, "lxml")


def text(response):
    return " ".join(soup(response).get_text().split())
