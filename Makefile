# `make check` is the quick part, for every commit. `make test` is everything.

GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/$(GOLANGCI_VERSION)/golangci-lint
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .tools/$(ACTIONLINT_VERSION)/actionlint
NODE_MODULES := web/node_modules/.package-lock.json
PEER_MODULES := bench/peers/node_modules/.package-lock.json

.PHONY: test check lint fresh web offline site release browser bench bench-server bench-scale bench-tools
.NOTPARALLEL:

test: lint fresh
	scripts/need-postgres
	go test -race -timeout 20m ./...
	$(MAKE) browser

check: lint fresh
	scripts/need-postgres
	go test -short ./...

lint: $(GOLANGCI) $(ACTIONLINT) $(NODE_MODULES)
	go mod tidy -diff
	$(GOLANGCI) run
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./cmd/parlor-wasm
	$(ACTIONLINT) .github/workflows/*.yml
	go run -C scripts/lint-dockerfile . < Dockerfile
	cd web && npm run --silent lint && npm run --silent types

# Rebuilds the wire types and web/dist, which are committed.
web: $(NODE_MODULES)
	go run ./internal/wiregen
	cd web && npm run --silent build

fresh: $(NODE_MODULES)
	scripts/check-fresh

# Writes dist/parlor.html, the one file that plays with no server.
offline: $(NODE_MODULES)
	node web/offline/file.js

# Writes dist/site, the same as an installable web app for any static host.
site: offline
	rm -rf dist/site
	node web/offline/site.js

# Writes dist/release. `make release VERSION=v1.2.3 TARGETS=linux/amd64` names it and builds less.
release: offline
	go run ./internal/release -version "$(VERSION)" -targets "$(TARGETS)"

browser: site
	scripts/need-chromium
	go build -o .tools/parlor ./cmd/parlor
	cd web && PARLOR_BIN="$(CURDIR)/.tools/parlor" PARLOR_HTML="$(CURDIR)/dist/parlor.html" \
		PARLOR_SITE="$(CURDIR)/dist/site" npm test

bench:
	go test -run '^$$' -bench . -cpu 1 -p 1 ./...

# These two take flags, such as ARGS="--only parlor --time 5s". ARGS=--help lists them.
bench-server: bench-tools $(PEER_MODULES)
	cd bench/peers && npm run --silent types
	@.tools/load compare $(ARGS)

bench-scale: bench-tools
	@.tools/load scale $(ARGS)

bench-tools:
	go build -o .tools/ ./cmd/parlor ./bench/load

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(NODE_MODULES) $(PEER_MODULES): %/node_modules/.package-lock.json: %/package-lock.json
	@command -v npm >/dev/null || { echo "Install Node.js 20.19 or later, with npm." >&2; exit 1; }
	cd $* && npm ci --no-audit --no-fund
