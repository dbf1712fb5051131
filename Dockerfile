FROM --platform=$BUILDPLATFORM node:24-trixie-slim AS node

FROM --platform=$BUILDPLATFORM golang:1.26-trixie AS build
# The offline file needs both Go and Node.js.
COPY --from=node /usr/local /usr/local
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN make offline && cp dist/parlor.html web/dist/ && mkdir -p /out/data /out/tmp
ARG TARGETARCH
ARG VERSION
RUN CGO_ENABLED=0 GOARCH="$TARGETARCH" go build -trimpath -ldflags "-s -w -X github.com/parlor/parlor/internal/cli.stamp=$VERSION" -o /out/parlor ./cmd/parlor

FROM scratch
COPY --from=build /src/LICENSE /LICENSE
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/parlor /usr/local/bin/parlor
COPY --from=build --chown=65532:65532 /out/data /data
# SQLite sorts large results here.
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
ENV PATH=/usr/local/bin PARLOR_ADDR=:8080 PARLOR_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["parlor", "health"]
ENTRYPOINT ["parlor"]
CMD ["serve"]
