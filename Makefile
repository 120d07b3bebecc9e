PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin

.PHONY: example test unit lint format dbt wheel

example: $(BIN)/netnew
	@$(BIN)/netnew brief --kb examples/kb

test: $(BIN)/netnew
	$(BIN)/pytest -q -n auto --dist loadfile

unit: $(BIN)/netnew
	$(BIN)/pytest -q tests/unit

lint: $(BIN)/netnew
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/sqlfluff lint --processes 0 dbt_project/models dbt_project/tests

format: $(BIN)/netnew
	$(BIN)/ruff format .
	$(BIN)/sqlfluff fix dbt_project/models dbt_project/tests

# The models with their unit tests, on the example.
dbt: $(BIN)/netnew
	cd dbt_project && $(BIN)/dbt build

wheel: $(BIN)/netnew
	PYTHON=$(BIN)/python .ci/check-install

$(BIN)/netnew: pyproject.toml
	@echo "Setting up $(VENV)" >&2
	@$(PYTHON) -m venv $(VENV)
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]' >&2
	@touch $@
