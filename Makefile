# The first of these that is 3.11 to 3.14 makes .venv. To choose another: make PYTHON=/path/to/python
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11
SUPPORTED := -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))'
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt --only-binary numba,llvmlite
NOT_INSTALLED := { echo "The install failed. If pip found no numba or llvmlite, this platform is not supported: see README.md." >&2; exit 1; }

.PHONY: run doctor test test-slow test-postgres lint

# In Telegram if RUMMY_TOKEN is set, here or in .env; otherwise in the local chat page.
run: .venv/for-running
	@exec $(BIN)/rummy-bot $$($(BIN)/python -c 'import bot; print("run" if bot.Settings.read().token else "sandbox")' 2>/dev/null || echo run)

doctor: .venv/for-running
	@$(BIN)/rummy-bot doctor

test: .venv/for-testing
	$(PYTEST) -m 'not slow and not again_on_postgres'

test-slow: .venv/for-testing
	$(PYTEST) -m 'slow and not again_on_postgres'

test-postgres: .venv/for-testing
	$(PYTEST) -m again_on_postgres

lint: .venv/for-testing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@for python in $(PYTHON); do \
	    if $$python $(SUPPORTED) 2>/dev/null; then \
	        $$python -m venv .venv && exit; rm -f $@; exit 1; \
	    fi; \
	done; \
	echo "Python 3.11 to 3.14 is needed. Install one, or name it: make PYTHON=/path/to/python" >&2; exit 1

.venv/for-running: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv. This takes a minute, once."
	@$(INSTALL) -e . || $(NOT_INSTALLED)
	@touch $@

.venv/for-testing: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv, with the tools for tests."
	@$(INSTALL) -e '.[dev,postgres]' || $(NOT_INSTALLED)
	@touch $@ .venv/for-running
