PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-postgres lint

# In Telegram if RUMMY_TOKEN is set, here or in .env; otherwise in the local chat page.
run: .venv/for-running
	@exec $(BIN)/rummy-bot $$($(BIN)/python -c 'import bot; print("run" if bot.Settings.read().token else "sandbox")')

test: .venv/for-testing
	$(PYTEST) -m 'not again_on_postgres'

test-postgres: .venv/for-testing
	$(PYTEST) -m again_on_postgres

lint: .venv/for-testing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or later is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/for-running: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv. This takes a minute, once."
	$(INSTALL) -e .
	@touch $@

.venv/for-testing: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev,postgres]'
	@touch $@ .venv/for-running
