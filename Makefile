# `make run` and `make test` set everything up in .venv. PYTHON=python3.12 picks another interpreter.
PYTHON ?= python3
BIN := .venv/bin
PACKAGES := engine ai models chatbots

# A strict editable install links each file, so it is repeated whenever the list of files changes.
FILES := $(shell find $(PACKAGES) -type f -not -path '*/__pycache__/*' | sort | cksum | tr -d ' ')
LINKED := .venv/linked-$(FILES)
INSTALL := $(BIN)/pip install --quiet -c constraints.txt --config-settings editable_mode=strict -e

.PHONY: run install install-train install-dev test kernels lint

run: install
	@$(BIN)/brloh run

install: .venv/installed $(LINKED)
install-train: .venv/installed-train $(LINKED)
install-dev: .venv/installed-dev $(LINKED)

test: install-dev
	@$(MAKE) --no-print-directory -j2 lint kernels
	$(BIN)/pytest -q -n 2 --dist worksteal

# Compiled beforehand, so that no test has to wait for it.
kernels: install-dev
	@$(BIN)/python -c 'from brloh import ai, engine; [ai.warm_up(game) for game in engine.GAMES]'

lint: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/mypy $(PACKAGES:%=-p brloh.%)
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Brloh needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed-train: EXTRAS := [train]
.venv/installed-dev: EXTRAS := [dev,train,rl]
.venv/installed .venv/installed-train .venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Brloh and its libraries into .venv. This can take a few minutes."
	@$(INSTALL) '.$(EXTRAS)'
	@rm -f .venv/linked-* && touch $@ $(LINKED)

$(LINKED): | $(BIN)/pip
	@test -e $@ || { $(INSTALL) . --no-deps && rm -f .venv/linked-* && touch $@; }
