PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo run test test-processes test-postgres lint golden messages bench

demo: $(VENV)/.with-demo
	@$(BIN)/dicehall demo

run: $(VENV)/.with-metrics $(VENV)/.with-postgres
	@$(BIN)/dicehall run

# Tests start the bot hundreds of times, so they keep its bytecode. Many of them mostly wait, so they outnumber the cores.
# A file stays on one worker, because its tests may share a process (tests/support/scenarios.py).
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 6 --dist loadfile --no-loadscope-reorder

PROCESS_TESTS := tests/wire tests/cli/test_demo.py tests/released/test_upgrades.py

test: $(VENV)/.with-test
	$(PYTEST) $(addprefix --ignore=,$(PROCESS_TESTS))

test-processes: $(VENV)/.with-test
	$(PYTEST) $(PROCESS_TESTS)

test-postgres: $(VENV)/.with-test
	$(PYTEST) --postgres tests/postgres tests/data tests/table tests/cogs tests/wire/test_soak.py \
		tests/released/test_upgrades.py

lint: $(VENV)/.with-test $(VENV)/.with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

golden: $(VENV)/.with-test
	$(BIN)/python -m tests.golden

messages: $(VENV)/.with-test
	$(BIN)/python -m bot.locales.extract $(NEW)

NAME ?= speed
bench: $(VENV)/.with-bench
	$(BIN)/python -m bench.$(NAME)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Dicehall needs Python 3.11 or later. Try: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv $(VENV)

# One stamp for each extra in pyproject.toml.
$(VENV)/.with-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[$*]'
	@touch $@
