FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# Any user may write in /data, so that the image also runs with --user. Nothing else is written.
RUN mkdir -p /out && mkdir -m 1777 /out/data \
    && CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/sshgames ./cmd/sshgames \
    && cp LICENSE /out/ && packaging/notices.sh >/out/NOTICES

FROM scratch
COPY --from=build /out/ /
USER 65532:65532
ENV SSHGAMES_DATA=/data
VOLUME /data
EXPOSE 2222
ENTRYPOINT ["/sshgames"]
CMD ["--starter"]
