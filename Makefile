# `make run` and `make test` set everything up in .venv. PYTHON=python3.12 picks another interpreter.
PYTHON ?= python3
BIN := .venv/bin
PACKAGES := engine ai models chatbots

# A strict editable install links each file, so it is repeated whenever the list of files changes.
FILES := $(shell find $(PACKAGES) -type f -not -path '*/__pycache__/*' | sort | cksum | tr -d ' ')
LINKED := .venv/linked-$(FILES)
INSTALL := $(BIN)/pip install --quiet -c constraints.txt --config-settings editable_mode=strict -e

.PHONY: run install install-train install-dev test test-interop test-container node sdk page-tools lint-page wire browser kernels lint

run: install
	@$(BIN)/brloh run

install: .venv/installed $(LINKED)
install-train: .venv/installed-train $(LINKED)
install-dev: .venv/installed-dev $(LINKED)

test: install-dev
	@$(MAKE) --no-print-directory -j2 lint kernels
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not slow"

SDK := tests/support/matrix/sdk
WITH_NODE := PATH="$(CURDIR)/.node/bin:$$PATH"

# Apart from `test`, because these are slow, or need Node or Chromium.
test-interop: sdk lint-page browser kernels
	$(WITH_NODE) $(BIN)/pytest -q -n 2 --dist worksteal tests/interop
	$(BIN)/pytest -q -n 2 --dist worksteal -m slow

# Needs root, buildah and debootstrap, and no image registry. BASE=IMAGE tries another base.
BASE ?= localhost/brloh-base
test-container: install-dev
	@buildah inspect --type image localhost/brloh-base >/dev/null 2>&1 || tests/container/make-base.sh
	buildah build --isolation chroot --format docker --build-arg BASE=$(BASE) --tag localhost/brloh-test .
	$(BIN)/pytest -q tests/container

browser:
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || { \
	  [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium >/dev/null; } || { \
	  echo "This needs Chromium: apt-get install chromium" >&2; exit 1; }

node:
	@$(WITH_NODE) node -e 'process.exit(+(parseInt(process.versions.node) < 22))' 2>/dev/null || { \
	  command -v micromamba >/dev/null || { echo "This needs Node 22 or newer, or micromamba to install it." >&2; exit 1; }; \
	  micromamba create --quiet --yes --prefix "$(CURDIR)/.node" --override-channels -c conda-forge 'nodejs>=22,<25'; }

sdk: node
	cd $(SDK) && $(WITH_NODE) npm ci --loglevel=error

page-tools: node
	$(WITH_NODE) npm ci --loglevel=error

lint-page: page-tools
	$(WITH_NODE) npm run --silent lint

# The page's types for the server's messages.
wire: install-dev
	$(BIN)/python -m tests.support.web.declarations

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
