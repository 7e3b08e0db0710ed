# Each target sets up what it needs, in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: check test test-all lint types newest

check: .venv/installed
	$(BIN)/monocheck check $(ARGS)

test: .venv/installed
	$(BIN)/pytest --numprocesses=auto --dist=worksteal -m "not slow" $(ARGS)

test-all: .venv/installed
	$(BIN)/pytest --numprocesses=auto --dist=worksteal $(ARGS)

lint types newest: .venv/installed
	$(BIN)/tox run -e $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test]' tox
	touch $@
