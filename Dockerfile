FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/sshgames ./cmd/sshgames \
    && mkdir /out/data /out/tmp

FROM scratch
COPY --from=build /out/sshgames /sshgames
COPY --from=build --chown=65532:65532 /out/data /data
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
ENV SSHGAMES_DATA=/data
VOLUME /data
EXPOSE 2222
ENTRYPOINT ["/sshgames"]
CMD ["--starter"]
