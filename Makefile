PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint messages

run: .venv/run.installed
	$(BIN)/python manage.py serve $(ARGS)

test: .venv/dev.installed
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

messages: .venv/run.installed
	$(BIN)/python manage.py messages

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.installed: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

.venv/dev.installed: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@
